import '../shell/shelf.css';
import type { TangleModule } from 'tangle-rules';
import { loadCampaign } from '../campaign/levels';
import { thumbnail } from '../draw/thumbnail';
import { freshId } from '../shell/chance';
import { button, iconButton, topBar } from '../shell/controls';
import { el } from '../shell/dom';
import { go } from '../shell/router';
import { counted } from '../shell/words';
import { beginDraft, drafts, readDraft, type StoredDraft } from './drafts';
import { exampleDraft } from './example';

/** So many discarded drafts are kept, the last ones. */
const mostDiscarded = 10;

/** Characters of a title that are kept when a word is added to it. */
const longestStem = 50;

/** The level under another title, and outside any chapter. */
function retitled(level: string, word: string): string {
  const { title = 'Untitled', ...rest } = JSON.parse(level) as { title?: string };
  const stem = [...title].slice(0, longestStem).join('');
  return JSON.stringify({ ...rest, title: `${stem} ${word}`, chapter: undefined });
}

/** Begins a draft from a level of the campaign, and opens it. */
export async function remix(id: string, signal: AbortSignal): Promise<void> {
  const level = (await loadCampaign()).find((level) => level.id === id);
  if (!level) {
    throw new Error('There is no level of that name.');
  }
  if (!signal.aborted) {
    go(beginDraft(retitled(level.text, 'remix')), { replace: true });
  }
}

/** The last edited first. */
function listed(discarded: boolean): [string, StoredDraft][] {
  return drafts
    .ids()
    .flatMap((id): [string, StoredDraft][] => {
      const stored = drafts.read(id);
      return stored && Boolean(stored.discarded) === discarded ? [[id, stored]] : [];
    })
    .sort(([, a], [, b]) => b.editedAt - a.editedAt);
}

function draftRow(rules: TangleModule, id: string, { level, discarded }: StoredDraft): HTMLElement {
  const draft = readDraft(rules, id);
  const { info, ropeSlacks, tangled } = draft.state();
  const text = draft.text();
  draft.delete();

  const title = info.title || 'Untitled';
  const detail = `${counted(ropeSlacks.length, 'rope')}, ${tangled ? 'tangled' : 'not yet tangled'}`;
  const face = [
    thumbnail(info),
    el('span', {}, el('strong', {}, title), el('span', { class: 'faint' }, detail)),
  ];
  const store = (change: Partial<StoredDraft>) => (): void => {
    drafts.update((present) => ({ level: present?.level ?? level, editedAt: Date.now(), ...change }), id);
    listed(true)
      .slice(mostDiscarded)
      .forEach(([old]) => drafts.remove(old));
    go(location.hash);
  };
  const duplicate = (): void => {
    beginDraft(retitled(text, 'copy'));
    go(location.hash);
  };

  const parts = discarded
    ? [el('a', {}, ...face), iconButton('undo', `Restore ${title}`, store({}))]
    : [
        el('a', { href: `#/editor/${id}` }, ...face),
        iconButton('copy', `Duplicate ${title}`, duplicate),
        iconButton('trash', `Discard ${title}`, store({ discarded: true })),
      ];
  return el('li', { class: 'card' }, ...parts);
}

/** The drafts, the last edited first, and the ways to begin another. */
export function showShelf(root: HTMLElement, rules: TangleModule): void {
  const rowsOf = (discarded: boolean): HTMLElement[] =>
    listed(discarded).map(([id, stored]) => draftRow(rules, id, stored));
  const [rows, discards] = [rowsOf(false), rowsOf(true)];

  const example = exampleDraft(rules);
  const boat = { level: example.text(), picture: thumbnail(example.state().info) };
  example.delete();

  const welcome = el(
    'section',
    { class: 'card welcome' },
    rows.length === 0 && boat.picture,
    el('h2', {}, 'Make a level'),
    el('p', { class: 'faint' }, 'Draw a picture in rope, paint it, tangle it, and send it to a friend.'),
    el(
      'div',
      { class: 'row even' },
      button('New level', () => go(`#/editor/${freshId()}`), { primary: true, icon: 'plus' }),
      button('Start from a boat', () => go(beginDraft(boat.level))),
      el('a', { class: 'button', href: '#/levels' }, 'Remix a level'),
      el('a', { class: 'button', href: '#/import' }, 'Open a file or link'),
    ),
  );
  root.append(
    topBar('Editor'),
    el(
      'div',
      { class: 'page' },
      welcome,
      el('ul', { class: 'shelf', 'aria-label': 'Drafts' }, ...rows),
      discards.length > 0 &&
        el('p', { class: 'faint' }, `Discarded. The last ${mostDiscarded} can be restored.`),
      el('ul', { class: 'shelf discarded', 'aria-label': 'Discarded' }, ...discards),
    ),
  );
}
