// A day is its local date as YYYY-MM-DD. Days are counted on the calendar, never in hours, so a clock
// change can neither repeat one nor skip one.

export function today(): string {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth(), now.getDate());
}

/** `month` counts from 0. Either it or `date` may overflow. */
export function dayOf(year: number, month: number, date: number): string {
  return new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);
}

export function partsOf(day: string): { year: number; month: number; date: number; weekday: number } {
  const time = new Date(day);
  return {
    year: time.getUTCFullYear(),
    month: time.getUTCMonth(),
    date: time.getUTCDate(),
    weekday: time.getUTCDay(),
  };
}

export function addDays(day: string, days: number): string {
  const { year, month, date } = partsOf(day);
  return dayOf(year, month, date + days);
}

export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function inWords(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });
}

/** Calls `listener` when the date changes: at midnight, or when the clock or the time zone is set. */
export function onNewDay(listener: () => void, signal: AbortSignal): void {
  if (signal.aborted) {
    return;
  }
  let known = today();

  // A timer set for midnight would be wrong after a sleep or a flight, so look every second.
  const watch = setInterval(() => {
    if (today() !== known) {
      known = today();
      listener();
    }
  }, 1000);
  signal.addEventListener('abort', () => clearInterval(watch));
}
