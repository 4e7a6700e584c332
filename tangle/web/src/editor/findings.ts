import type { Difficulty, Mischief, Review } from 'tangle-rules';
import { askBots } from '../rules/bots';
import type { Watch } from '../rules/waiting';
import { el, type Child } from '../shell/dom';
import { icon } from '../shell/icons';
import { counted } from '../shell/words';

export interface Verdict {
  review: Review;
  /** Only of a level that was solved. */
  mischief?: Mischief;
}

/** The review's share of the time. */
const reviewShare = 0.85;

const blindPlay: Record<string, string> = {
  spread: 'spreading the pins out',
  bunch: 'bunching the pins',
  corners: 'pulling pins to the corners',
  circle: 'putting the pins in a circle',
  random: 'moving pins at random',
};

export async function testLevel(level: string, { signal, onProgress }: Watch): Promise<Verdict> {
  const part = (from: number, to: number): Watch => ({
    signal,
    onProgress: (stage, done) => onProgress(stage, from + (to - from) * done),
  });
  const review = await askBots('review', [level], part(0, reviewShare));
  return review.solved
    ? { review, mischief: await askBots('makeMischief', [review.level], part(reviewShare, 1)) }
    : { review };
}

export function finding(good: boolean, ...words: Child[]): HTMLElement {
  return el(
    'li',
    { class: good ? 'good' : 'amiss' },
    icon(good ? 'check' : 'warning'),
    el('div', {}, ...words),
  );
}

function difficultyFinding({ score, greedyFails, bestMoveClears, slackMoves }: Difficulty): HTMLElement {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const measures =
    `Greedy play fails ${percent(greedyFails)} of the time. The best first move clears ` +
    `${percent(bestMoveClears)} of the crossings.` +
    (slackMoves > 0 ? ` ${percent(slackMoves)} of the moves hold a rope.` : '');
  const heading = el('strong', {}, `Difficulty ${Math.min(10, score).toFixed(1)} of 10`);
  return finding(true, heading, el('p', { class: 'faint' }, measures));
}

function blindFinding(wins: string[]): HTMLElement {
  const ways = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    wins.map((name) => blindPlay[name] ?? name),
  );
  return wins.length > 0
    ? finding(false, `It can be won without thought, by ${ways}.`)
    : finding(true, 'No blind strategy wins it.');
}

function mischiefFinding({ games, locked, stuck, fault }: Mischief): HTMLElement {
  if (fault) {
    return finding(false, `Rough play broke the board: ${fault}.`);
  }
  if (stuck > 0) {
    return finding(false, `Rough play left no way on but undo, in ${stuck} of ${counted(games, 'game')}.`);
  }
  return finding(
    true,
    locked > 0
      ? 'Rough play can lock a rope. The game then offers undo.'
      : 'It can still be won after rough play.',
  );
}

export function verdictFindings({ review, mischief }: Verdict): HTMLElement[] {
  const measured = mischief
    ? [difficultyFinding(review.difficulty), blindFinding(review.blindWins), mischiefFinding(mischief)]
    : [];
  return [...measured, ...review.problems.map((problem) => finding(false, problem))];
}
