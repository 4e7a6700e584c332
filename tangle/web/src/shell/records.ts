import { amount, fields } from './storage';
import { clockTime, counted } from './words';

/** The fewest moves and the shortest time in which a board was solved, not always in one game. */
export interface Best {
  moves: number;
  /** Absent if no game has been timed. */
  seconds?: number;
}

/** Seconds. No hand makes moves this quickly, one after another. */
const quickestMove = 0.1;

/** False for the time of a win that Undo or Redo handed back, which storage of version 1 can hold. */
export function couldBePlayed(moves: number, seconds: number): boolean {
  return seconds >= quickestMove * moves && seconds > 0;
}

export function least(a?: number, b?: number): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : Math.min(a, b);
}

export function better(a: Best, b: Best): Best {
  return { moves: Math.min(a.moves, b.moves), seconds: least(a.seconds, b.seconds) };
}

export function parseBest(data: unknown, version: number): Best {
  const stored = fields(data);
  const moves = amount(stored.moves);
  if (version > 1 && stored.seconds === undefined) {
    return { moves };
  }
  const seconds = amount(stored.seconds);
  return version > 1 || couldBePlayed(moves, seconds) ? { moves, seconds } : { moves };
}

export function bestInWords({ moves, seconds }: Best): string {
  return counted(moves, 'move') + (seconds === undefined ? '' : ` · ${clockTime(seconds)}`);
}
