import type { ImportedGraph, TangleModule } from 'tangle-rules';
import { beginGame } from '../classic/saves';
import { sketch } from '../classic/sketch';
import { beginDraft } from '../editor/drafts';
import { sharedAddress } from '../editor/shared';
import { askBots } from '../rules/bots';
import { whileWaiting } from '../rules/waiting';
import { importProgress } from '../settings/importing';
import { button } from '../shell/controls';
import { el, type Child } from '../shell/dom';
import { go } from '../shell/router';
import { counted } from '../shell/words';

export function refusal(cause: string): HTMLElement {
  return el('p', { class: 'card refusal', role: 'alert' }, cause);
}

function offer(picture: Child, title: string, notes: string[], ...buttons: HTMLElement[]): HTMLElement {
  return el(
    'section',
    { class: 'card offer', role: 'status' },
    picture,
    el('h2', {}, title),
    ...notes.map((note) => el('p', { class: 'faint' }, note)),
    el('div', { class: 'row even' }, ...buttons),
  );
}

async function playWithRopes(rules: TangleModule, puzzle: string): Promise<void> {
  const level = await whileWaiting('Tying the ropes', (watch) => askBots('withRopes', [puzzle], watch));
  if (level) {
    go(sharedAddress(rules, level));
  }
}

export function graphOffer(rules: TangleModule, { puzzle, notes }: ImportedGraph): HTMLElement {
  const game = new rules.Classic(puzzle);
  const points = game.points().length / 2;
  const title = `${counted(points, 'point')}, ${counted(game.lines().length / 2, 'line')}`;
  const picture = el('div', { class: 'preview' }, sketch(game));
  game.delete();

  const classic = button('Play as Classic', () => go(beginGame(puzzle)), { primary: true });
  if (points > rules.maxRopePoints) {
    return offer(picture, title, [...notes, `Ropes are for up to ${rules.maxRopePoints} points.`], classic);
  }
  return offer(
    picture,
    title,
    notes,
    classic,
    button('Play with ropes', () => void playWithRopes(rules, puzzle)),
  );
}

/** The picture is not shown, since it is the prize. */
export function levelOffer(rules: TangleModule, level: string): HTMLElement {
  const draft = new rules.Draft(level);
  const { info, ropeSlacks, obstacle } = draft.state();
  draft.delete();

  const play = button('Play', () => go(sharedAddress(rules, level)), { primary: true, icon: 'play' });
  const edit = button('Edit', () => go(beginDraft(level)), { icon: 'pencil' });
  const title = info.title || 'Untitled';
  return obstacle
    ? offer(null, title, [`This level is unfinished. ${obstacle}`], edit)
    : offer(null, title, [`A level of ${counted(ropeSlacks.length, 'rope')}.`], play, edit);
}

export function progressOffer(file: File): HTMLElement {
  const add = button('Import progress', () => void importProgress(file), { primary: true });
  return offer(null, 'Saved progress', ['It will be added to what is on this device.'], add);
}
