import { amount, fields, Store } from '../shell/storage';
import { clockTime, counted } from '../shell/words';
import { addDays, inWords, isDay, today } from './dates';

/** The first solve of a day's knot. */
export interface DailyResult {
  moves: number;
  seconds: number;
  hints: number;
  /** Begun on its own day. Only such days make a streak. */
  onTheDay: boolean;
}

export const dailyResults = new Store<DailyResult>({
  name: 'daily',
  version: 1,
  parse(data) {
    const { moves, seconds, hints, onTheDay } = fields(data);
    return {
      moves: amount(moves),
      seconds: amount(seconds),
      hints: amount(hints),
      onTheDay: onTheDay === true,
    };
  },
  merge: (present, imported) => (imported.onTheDay && !present.onTheDay ? imported : present),
});

function streakEnding(day: string): number {
  let length = 0;
  while (dailyResults.read(addDays(day, -length))?.onTheDay) {
    length++;
  }
  return length;
}

/** A streak is alive until a whole day has passed unplayed. */
export function presentStreak(): number {
  return streakEnding(today()) || streakEnding(addDays(today(), -1));
}

export function longestStreak(): number {
  const lastDays = dailyResults
    .ids()
    .filter((day) => isDay(day) && !dailyResults.read(addDays(day, 1))?.onTheDay);
  return Math.max(0, ...lastDays.map(streakEnding));
}

export function dailySummary(): string {
  const streak = presentStreak();
  if (dailyResults.read(today())) {
    return streak > 1 ? `Solved, ${streak} in a row` : 'Solved';
  }
  return streak > 1 ? `${streak} in a row` : inWords(today(), { day: 'numeric', month: 'long' });
}

export function scoreLine({ moves, seconds, hints }: DailyResult): string {
  return `${counted(moves, 'move')} · ${clockTime(seconds)} · ${hints ? counted(hints, 'hint') : 'no hints'}`;
}

/** It tells nothing of the picture or of the way to solve it. */
export function resultToShare(day: string, result: DailyResult): string {
  const streak = streakEnding(day);
  return [
    `Tangle ${day}`,
    `${'➰'.repeat(Math.min(result.moves, 12))}${result.moves > 12 ? '…' : ''}✨`,
    scoreLine(result) + (streak > 1 ? ` · ${streak} days in a row` : ''),
    `${location.origin}${location.pathname}#/daily`,
  ].join('\n');
}
