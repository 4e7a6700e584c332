import { better, least, parseBest, type Best } from '../shell/records';
import { amount, fields, Store } from '../shell/storage';
import type { CampaignLevel } from './levels';

export interface LevelBest extends Best {
  /** The fewest moves in a game without a hint, if there has been one. Only those earn a star. */
  unaided?: number;
}

function betterOnLevel(a: LevelBest, b: LevelBest): LevelBest {
  return { ...better(a, b), unaided: least(a.unaided, b.unaided) };
}

export const solved = new Store<LevelBest>({
  name: 'solved',
  version: 2,
  parse(data, version) {
    const best = parseBest(data, version);
    const unaided = version === 1 ? best.moves : fields(data).unaided;
    return unaided === undefined ? best : { ...best, unaided: amount(unaided) };
  },
  merge: betterOnLevel,
});

export function recordSolve(id: string, { moves, seconds, hints }: Required<Best> & { hints: number }): void {
  const result = { moves, seconds, unaided: hints === 0 ? moves : undefined };
  solved.update((best) => betterOnLevel(best ?? result, result), id);
}

/** The first level that is not solved, looking from after level number `after` and then from the start. */
export function nextUnsolved(levels: CampaignLevel[], after = 0): CampaignLevel | undefined {
  return [...levels.slice(after), ...levels.slice(0, after)].find(({ id }) => !solved.read(id));
}
