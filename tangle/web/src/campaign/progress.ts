import { amount, fields, Store } from '../shell/storage';
import type { CampaignLevel } from './levels';

/** The fewest moves and the shortest time in which a level was solved, not always in one game. */
export interface Best {
  moves: number;
  seconds: number;
}

function better(a: Best, b: Best): Best {
  return { moves: Math.min(a.moves, b.moves), seconds: Math.min(a.seconds, b.seconds) };
}

export const solved = new Store<Best>({
  name: 'solved',
  version: 1,
  parse: (data) => ({ moves: amount(fields(data).moves), seconds: amount(fields(data).seconds) }),
  merge: better,
});

export function recordSolve(id: string, result: Best): void {
  solved.update((best) => better(best ?? result, result), id);
}

/** The first level that is not solved, looking from after level number `after` and then from the start. */
export function nextUnsolved(levels: CampaignLevel[], after = 0): CampaignLevel | undefined {
  return [...levels.slice(after), ...levels.slice(0, after)].find(({ id }) => !solved.read(id));
}
