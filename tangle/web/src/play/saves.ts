import { amount, fields, Store, text } from '../shell/storage';

export interface SavedGame {
  /** The level as it was when the game began, so that a release which changes it loses no game. */
  level: string;
  save: string;
  seconds: number;
  hints: number;
  /** The local date on which it began, as YYYY-MM-DD. */
  began: string;
  /** When it was won, in milliseconds since 1970, or 0. */
  wonAt: number;
  /** When it was last saved, in the same way. A save need not have it. */
  playedAt?: number;
}

/** Won games are kept for their replays, but browsers allow a site only a few megabytes. */
const wonGamesBudget = 2_000_000; // characters

function parseGame(data: unknown): SavedGame {
  const { level, save, seconds, hints, began, wonAt, playedAt } = fields(data);
  return {
    level: text(level),
    save: text(save),
    seconds: amount(seconds),
    hints: amount(hints),
    began: text(began),
    wonAt: amount(wonAt),
    playedAt: playedAt === undefined ? undefined : amount(playedAt),
  };
}

/** The last game on each board, won or not. */
export const savedGames = new Store<SavedGame>({ name: 'game', version: 1, parse: parseGame });

/** A board's won game, kept for its replay while the board is played again. */
export const lastWins = new Store<SavedGame>({ name: 'last-win', version: 1, parse: parseGame });

/** When a game was last played, as nearly as its save tells. */
export function playedAtOf({ playedAt, wonAt, began }: SavedGame): number {
  return playedAt ?? (wonAt || Date.parse(`${began}T00:00`) || 0);
}

/** The game's own boards are saved as `mode/name`. One that was received goes by its link's first letters. */
export function isReceived(id: string): boolean {
  return !id.includes('/');
}

export function receivedGames(): { id: string; game: SavedGame }[] {
  return savedGames
    .ids()
    .filter(isReceived)
    .flatMap((id) => {
      const game = savedGames.read(id);
      return game ? [{ id, game }] : [];
    });
}

/** How a board lay in mid-drag, later than its saved game. A whole game takes too long to write then. */
export interface SavedDrag {
  /** The `seconds` of the saved game that it goes on from. */
  after: number;
  position: string;
  seconds: number;
}

export const savedDrags = new Store<SavedDrag>({
  name: 'drag',
  version: 1,
  parse(data) {
    const { after, position, seconds } = fields(data);
    return { after: amount(after), position: text(position), seconds: amount(seconds) };
  },
});

export function forgetGame(id: string): void {
  [savedGames, lastWins, savedDrags].forEach((store) => store.remove(id));
}

/** Drops the oldest replays that are over the budget. A game that is not finished always stays. */
export function pruneWonGames(): void {
  const newestFirst = [savedGames, lastWins]
    .flatMap((store) => store.entries().map(([id, game]) => ({ store, id, ...game })))
    .filter(({ wonAt }) => wonAt)
    .sort((a, b) => b.wonAt - a.wonAt);

  let size = 0;
  for (const { store, id, level, save } of newestFirst) {
    size += level.length + save.length;
    if (size > wonGamesBudget) {
      store.remove(id);
    }
  }
}
