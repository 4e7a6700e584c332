import type { Challenge, Finding, Remedy } from 'tangle-rules';
import { thumbnail } from '../draw/thumbnail';
import { askBots } from '../rules/bots';
import { whileWaiting } from '../rules/waiting';
import { randomSeed } from '../shell/chance';
import { button } from '../shell/controls';
import { openDialog } from '../shell/dialog';
import { el, svg, type Child } from '../shell/dom';
import { icon } from '../shell/icons';
import type { Bench } from './drafts';

const remedyNames: Record<Remedy, string> = {
  erase: 'Erase it',
  tie: 'Tie them',
  addPins: 'Add the pins',
  refit: 'Make it fit',
  loosen: 'Loosen them',
  reset: 'Reset the tangle',
  dropClaims: 'Drop the claims',
  scramble: 'Scramble',
  scrambleEasier: 'Scramble it easy',
  scrambleHarder: 'Scramble it hard',
};

/** How hard the maker last asked a scramble to be. */
export const wish: { challenge: Challenge } = { challenge: 'middling' };

export function plainFinding(words: string, remedy: Finding['remedy'] = '', good = false): Finding {
  return { words, remedy, good, places: [], spans: [] };
}

/** Gives the draft a new start. If something stands in the way, shows it, and tries again once mended. */
export async function scramble(bench: Bench, challenge = wish.challenge): Promise<void> {
  bench.settle();
  const { level } = bench;
  wish.challenge = challenge;
  const made = await whileWaiting('Scrambling', (watch) =>
    askBots('tangleUp', [level, challenge, randomSeed()], watch),
  );
  // Another tab may have changed the draft meanwhile.
  if (!made || bench.level !== level) {
    return;
  }
  if (typeof made === 'string') {
    bench.commit((draft) => draft.replace(made));
  } else {
    showFinding(bench, made, 'Not scrambled', () => void scramble(bench));
  }
}

function makeRemedy(bench: Bench, finding: Finding): void {
  const challenges: Partial<Record<string, Challenge>> = {
    scramble: wish.challenge,
    scrambleEasier: 'easy',
    scrambleHarder: 'hard',
  };
  if (finding.remedy in challenges) {
    void scramble(bench, challenges[finding.remedy]);
  } else {
    bench.commit((draft) => draft.mend(finding));
  }
}

/** `then` is called once the remedy has been made, or begun. */
export function remedyButton(bench: Bench, finding: Finding, then?: () => void): HTMLElement | null {
  const press = (): void => {
    makeRemedy(bench, finding);
    then?.();
  };
  return finding.remedy ? button(remedyNames[finding.remedy], press, { primary: true }) : null;
}

/** The ropes alone, with the finding's places ringed and its spans lit. */
function markedPicture({ state: { info } }: Bench, { places, spans }: Finding): SVGElement {
  const picture = thumbnail({ ...info, decor: [] });
  picture.prepend(...spans.map((span) => svg('path', { class: 'lit', d: info.spans[span].picture })));
  picture.append(...places.map(({ x, y }) => svg('circle', { cx: x, cy: y, r: 6 })));
  return picture;
}

function isPlaced({ places, spans }: Finding): boolean {
  return places.length + spans.length > 0;
}

export function findingCard(bench: Bench, finding: Finding, then?: () => void): HTMLElement {
  return el(
    'div',
    { class: 'finding-card' },
    isPlaced(finding) && markedPicture(bench, finding),
    el('p', { role: 'alert' }, finding.words),
    remedyButton(bench, finding, then),
  );
}

function showFinding(bench: Bench, finding: Finding, title: string, then?: () => void): void {
  const dialog: HTMLDialogElement = openDialog(
    title,
    findingCard(bench, finding, () => {
      dialog.close();
      then?.();
    }),
  );
}

/** A finding as an item of a list, with any more buttons that go with it. */
export function findingRow(bench: Bench, finding: Finding, ...more: Child[]): HTMLElement {
  const show = isPlaced(finding) && button('Show where', () => showFinding(bench, finding, 'Where it is'));
  const buttons = [show, remedyButton(bench, finding), ...more].filter(Boolean);
  return el(
    'li',
    { class: finding.good ? 'good' : 'amiss' },
    icon(finding.good ? 'check' : 'warning'),
    el('div', {}, el('p', {}, finding.words), buttons.length > 0 && el('div', { class: 'row' }, ...buttons)),
  );
}
