import { savedGames } from '../play/saves';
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

/** The days just before today whose games were begun in time, and so count once they are finished. */
export function openDays(): string[] {
  const days: string[] = [];
  for (let day = addDays(today(), -1); ; day = addDays(day, -1)) {
    const result = dailyResults.read(day);
    if (!result && savedGames.read(`daily/${day}`)?.began === day) {
      days.push(day);
    } else if (!result?.onTheDay) {
      return days;
    }
  }
}

/** A streak is alive for as long as every day since it can still be won. */
export function presentStreak(): number {
  const open = [today(), ...openDays()];
  let day = today();
  while (open.includes(day) && streakEnding(day) === 0) {
    day = addDays(day, -1);
  }
  return streakEnding(day);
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
