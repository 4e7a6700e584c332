import type { TangleModule } from 'tangle-rules';
import { thumbnail } from '../draw/thumbnail';
import { freshId } from '../shell/chance';
import { button, topBar } from '../shell/controls';
import { el } from '../shell/dom';
import { go } from '../shell/router';
import { shelfRow } from '../shell/shelf';
import { counted } from '../shell/words';
import { beginDraft, drafts, readDraft } from './drafts';
import { exampleDraft } from './example';

function draftRow(rules: TangleModule, id: string): HTMLElement {
  const draft = readDraft(rules, id);
  const { info, ropeSlacks, tangled, solutionMoves } = draft.state();
  draft.delete();

  const stage = solutionMoves > 0 ? 'solved' : tangled ? 'tangled' : 'not yet tangled';
  return shelfRow({
    address: `#/editor/${id}`,
    picture: thumbnail(info),
    title: info.title || 'Untitled',
    detail: `${counted(ropeSlacks.length, 'rope')}, ${stage}`,
    discard: () => drafts.remove(id),
  });
}

/** The drafts, the last edited first, and the ways to begin another. */
export function showShelf(root: HTMLElement, rules: TangleModule): void {
  const editedAt = (id: string): number => drafts.read(id)?.editedAt ?? 0;
  const ids = drafts.ids().sort((a, b) => editedAt(b) - editedAt(a));
  const rows = ids.map((id) => draftRow(rules, id));

  const example = exampleDraft(rules);
  const boat = { level: example.text(), picture: thumbnail(example.state().info) };
  example.delete();

  const welcome = el(
    'section',
    { class: 'card welcome' },
    rows.length === 0 && boat.picture,
    el('h2', {}, 'Make a level'),
    el('p', { class: 'faint' }, 'Draw a picture in rope, tangle it, and send it to a friend.'),
    el(
      'div',
      { class: 'row even' },
      button('New level', () => go(`#/editor/${freshId()}`), { primary: true, icon: 'plus' }),
      button('Start from a boat', () => go(beginDraft(boat.level))),
      el('a', { class: 'button', href: '#/import' }, 'Open a file or link'),
    ),
  );
  root.append(
    topBar('Editor'),
    el('div', { class: 'page' }, welcome, el('ul', { class: 'shelf', 'aria-label': 'Drafts' }, ...rows)),
  );
}
