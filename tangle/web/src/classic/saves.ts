import type { Classic, TangleModule } from 'tangle-rules';
import { freshId } from '../shell/chance';
import { better, couldBePlayed, parseBest, type Best } from '../shell/records';
import { amount, askToKeepStorage, fields, Store, text } from '../shell/storage';
import { startRadius, type View } from './camera';

export interface SavedClassic {
  /** From `Classic.save()`. */
  save: string;
  seconds: number;
  /** When it was last played, in milliseconds since 1970. */
  playedAt: number;
  won: boolean;
  /** Whether a win may set a record: the puzzle was dealt here, and no hint or solution has been shown. */
  ranked: boolean;
}

export const fewestPoints = 4;
export const mostPoints = 200;

/** A won game is dropped once there are this many newer ones. Any other stays until it is discarded. */
const wonGamesKept = 8;

/** The moves in a save, those that are undone too. */
export function movesOf(save: string): unknown[] {
  return (JSON.parse(save) as { moves?: unknown[] }).moves ?? [];
}

/** Version 1 did not note this. Its importer drew each solution on a coarse grid, and its dealer never did. */
function wasDealt(save: string): boolean {
  const { solution } = JSON.parse(save) as { solution: number[][] };
  const step = Math.floor(startRadius / (solution.length - 2));
  return solution.some(([x]) => x % step !== 0);
}

/** Each game has an id of its own, so a new one never replaces another. */
export const classicGames = new Store<SavedClassic>({
  name: 'classic',
  version: 2,
  parse(data, version) {
    const stored = fields(data);
    const game = {
      save: text(stored.save),
      seconds: amount(stored.seconds),
      playedAt: amount(stored.playedAt),
    };
    if (version > 1) {
      return { ...game, won: stored.won === true, ranked: stored.ranked === true };
    }

    // In version 1, Again set the clock to zero and left the winning moves to be redone.
    const moves = movesOf(game.save).length;
    const timed = moves === 0 || couldBePlayed(moves, game.seconds);
    return { ...game, won: moves > 0 && stored.underWay !== true, ranked: timed && wasDealt(game.save) };
  },
});

/** The pan and zoom of each game in which the player has chosen them. */
export const views = new Store<View>({
  name: 'classic-view',
  version: 1,
  parse(data) {
    const { x, y, across } = fields(data);
    if (!Number.isFinite(x) || !Number.isFinite(y)) {
      throw new Error('a place was expected');
    }
    return { x: Number(x), y: Number(y), across: amount(across) };
  },
});

/** Version 1 let imported graphs set records. It dealt 6 points or more, which take a move for every four. */
function couldBeDealt(points: number, moves: number): boolean {
  return points >= 6 && moves >= Math.floor(points / 4);
}

/** By the number of points. */
export const bests = new Store<Best>({
  name: 'classic-best',
  version: 2,
  parse(data, version, id) {
    const best = parseBest(data, version);
    return version > 1 || couldBeDealt(Number(id), best.moves) ? best : undefined;
  },
  merge: better,
});

export function recordWin(points: number, result: Best): void {
  bests.update((best) => better(best ?? result, result), String(points));
  askToKeepStorage();
}

export function newestGames(): (SavedClassic & { id: string })[] {
  return classicGames
    .entries()
    .map(([id, game]) => ({ id, ...game }))
    .sort((a, b) => b.playedAt - a.playedAt);
}

export interface OpenClassic extends SavedClassic {
  game: Classic;
}

/** The caller deletes the game. A save that the rules refuse is set aside. */
export function openGame(rules: TangleModule, id: string): OpenClassic | undefined {
  const saved = classicGames.read(id);
  try {
    return saved && { ...saved, game: new rules.Classic(saved.save) };
  } catch {
    classicGames.setAside(id);
    return undefined;
  }
}

export function discardGame(id: string): void {
  classicGames.remove(id);
  views.remove(id);
}

/** Stores a new game, and gives its address. */
export function beginGame(save: string, { ranked = false, id = freshId() } = {}): string {
  const won = newestGames().filter((game) => game.won);
  won.slice(wonGamesKept).forEach((game) => discardGame(game.id));

  classicGames.write({ save, seconds: 0, playedAt: Date.now(), won: false, ranked }, id);
  return `#/classic/${id}`;
}
