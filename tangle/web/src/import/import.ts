import './import.css';
import type { TangleModule } from 'tangle-rules';
import { loadRules } from '../rules/module';
import { button, topBar } from '../shell/controls';
import { el } from '../shell/dom';
import { causeOf } from '../shell/failure';
import { pickFile } from '../shell/files';
import type { Visit } from '../shell/router';
import { edgesOffer } from './edges';
import { graphOffer, levelOffer, progressOffer, refusal } from './offers';

/** The readers' own limit, checked here too so that a huge file is never loaded. */
const maxMebibytes = 1;

/** Milliseconds of quiet after which typed text is read, so that each half-typed line is not refused. */
const typingPause = 350;

const examples = [
  ['A game ID, link or save of Simon Tatham’s Untangle', '6:0-2,0-4,0-5,1-3,1-5,2-3,2-4,2-5,3-5'],
  [
    'A list of edges, one to a line, typed or from a spreadsheet',
    'hall kitchen\nhall stairs\nkitchen garden',
  ],
];

function offerFor(rules: TangleModule, bytes: string | Uint8Array, source: string): HTMLElement {
  try {
    const level = rules.findLevel(bytes, source);
    if (level) {
      return levelOffer(rules, level);
    }
    return edgesOffer(rules, bytes, source) ?? graphOffer(rules, rules.importGraph(bytes, source));
  } catch (error) {
    return refusal(causeOf(error));
  }
}

/** Whether a text starts as a file of exported progress does. */
function isProgress(text: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"tangle-progress"/.test(text);
}

function guide(): HTMLElement {
  const items = examples.flatMap(([what, looks]) => [el('dt', {}, what), el('dd', {}, looks)]);
  return el(
    'dl',
    { class: 'guide faint' },
    ...items,
    el('dt', {}, 'A link or file from Tangle’s editor, or your exported progress'),
  );
}

/** `#/import` reads whatever is pasted, chosen or dropped, and offers the ways to play it. */
export async function importScreen({ root, signal }: Visit): Promise<void> {
  const rules = await loadRules();
  const outcome = el('div', { class: 'outcome' }, guide());
  const box = el('textarea', {
    rows: 4,
    placeholder: 'Paste here',
    'aria-label': 'Text to import',
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  let typing = 0;

  function show(result: HTMLElement): void {
    clearTimeout(typing);
    outcome.replaceChildren(result);
  }

  function readText(): void {
    const source = 'The pasted text';
    if (isProgress(box.value)) {
      show(progressOffer(new File([box.value], source)));
    } else {
      show(box.value.trim() ? offerFor(rules, box.value, source) : guide());
    }
  }

  async function readFile(file: File | undefined): Promise<void> {
    if (!file) {
      return;
    }
    box.value = '';
    try {
      if (isProgress(await file.slice(0, 200).text())) {
        show(progressOffer(file));
        return;
      }
      if (file.size > maxMebibytes * 2 ** 20) {
        throw new Error(`it is larger than ${maxMebibytes} MiB`);
      }
      show(offerFor(rules, new Uint8Array(await file.arrayBuffer()), file.name));
    } catch (error) {
      show(refusal(`${file.name}: ${causeOf(error)}`));
    }
  }

  box.addEventListener('input', () => {
    clearTimeout(typing);
    typing = window.setTimeout(readText, typingPause);
  });
  signal.addEventListener('abort', () => clearTimeout(typing));
  root.addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  root.addEventListener('drop', (event) => {
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      void readFile(event.dataTransfer.files[0]);
    }
  });

  const choose = button('Choose a file', () => void pickFile().then(readFile), { icon: 'upload' });
  root.append(
    topBar('Import'),
    el('div', { class: 'page import' }, box, el('div', { class: 'row' }, choose), outcome),
  );
}
