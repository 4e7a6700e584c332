import type { Classic, TangleModule } from 'tangle-rules';
import { freshId } from '../shell/chance';
import { amount, fields, Store, text } from '../shell/storage';

export interface SavedClassic {
  /** From `Classic.save()`. */
  save: string;
  seconds: number;
  /** When it was last played, in milliseconds since 1970. */
  playedAt: number;
  /** False until the first move, and again after the win. Such a game may be dropped. */
  underWay: boolean;
}

export interface Best {
  moves: number;
  seconds: number;
}

export const fewestPoints = 6;
export const mostPoints = 200;

/** Games that are not under way are dropped once there are this many newer ones. */
const idleGamesKept = 8;

/** Each game has an id of its own, so a new one never replaces another. */
export const classicGames = new Store<SavedClassic>({
  name: 'classic',
  version: 1,
  parse(data) {
    const { save, seconds, playedAt, underWay } = fields(data);
    return {
      save: text(save),
      seconds: amount(seconds),
      playedAt: amount(playedAt),
      underWay: underWay === true,
    };
  },
});

function better(a: Best, b: Best): Best {
  return { moves: Math.min(a.moves, b.moves), seconds: Math.min(a.seconds, b.seconds) };
}

/** By the number of points. */
export const bests = new Store<Best>({
  name: 'classic-best',
  version: 1,
  parse: (data) => ({ moves: amount(fields(data).moves), seconds: amount(fields(data).seconds) }),
  merge: better,
});

export function recordWin(points: number, result: Best): void {
  bests.update((best) => better(best ?? result, result), String(points));
}

export function newestGames(): (SavedClassic & { id: string })[] {
  return classicGames
    .ids()
    .flatMap((id) => {
      const game = classicGames.read(id);
      return game ? [{ id, ...game }] : [];
    })
    .sort((a, b) => b.playedAt - a.playedAt);
}

/** The caller deletes the game. A save that the rules refuse is set aside. */
export function openGame(rules: TangleModule, id: string): { game: Classic; seconds: number } | undefined {
  const saved = classicGames.read(id);
  try {
    return saved && { game: new rules.Classic(saved.save), seconds: saved.seconds };
  } catch {
    classicGames.setAside(id);
    return undefined;
  }
}

/** Stores a new game, and gives its address. */
export function beginGame(save: string): string {
  const idle = newestGames().filter((game) => !game.underWay);
  idle.slice(idleGamesKept).forEach((game) => classicGames.remove(game.id));

  const id = freshId();
  classicGames.write({ save, seconds: 0, playedAt: Date.now(), underWay: false }, id);
  return `#/classic/${id}`;
}
