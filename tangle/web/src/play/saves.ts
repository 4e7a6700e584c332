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
}

/** Won games are kept for their replays, but browsers allow a site only a few megabytes. */
const wonGamesBudget = 2_000_000; // characters

export const savedGames = new Store<SavedGame>({
  name: 'game',
  version: 1,
  parse(data) {
    const { level, save, seconds, hints, began, wonAt } = fields(data);
    return {
      level: text(level),
      save: text(save),
      seconds: amount(seconds),
      hints: amount(hints),
      began: text(began),
      wonAt: amount(wonAt),
    };
  },
});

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

/** Drops the oldest replays that are over the budget. A game that is not finished always stays. */
export function pruneWonGames(): void {
  const newestFirst = savedGames
    .ids()
    .flatMap((id) => {
      const game = savedGames.read(id);
      return game?.wonAt ? [{ id, ...game }] : [];
    })
    .sort((a, b) => b.wonAt - a.wonAt);

  let size = 0;
  for (const game of newestFirst) {
    size += game.level.length + game.save.length;
    if (size > wonGamesBudget) {
      savedGames.remove(game.id);
    }
  }
}
