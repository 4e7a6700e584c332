import { askBots } from '../rules/bots';

/** The last level that was played through, without what has no bearing on the result. */
let known = { play: '', wins: false };

/**
 * Whether the level's recorded solution wins. Only playing it tells: it may have been recorded before an
 * edit, or by another release. If it cannot be played through, nothing is known.
 */
export async function isKnownToWin(level: string, signal: AbortSignal): Promise<boolean> {
  const { slack, nodes, ropes, solution } = JSON.parse(level) as Record<string, unknown>;
  const play = JSON.stringify([slack, nodes, ropes, solution]);
  if (!solution) {
    return false;
  }
  try {
    known = known.play === play ? known : { play, wins: await askBots('solutionWins', [level], { signal }) };
    return known.wins;
  } catch {
    return false;
  }
}
