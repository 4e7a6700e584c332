import type { Game, TangleModule } from 'tangle-rules';
import { today } from '../daily/dates';
import { Stopwatch } from '../tabletop/stopwatch';
import { pruneWonGames, savedGames, type SavedGame } from './saves';

/** Milliseconds from a change to its autosave: the most that killing the app can lose. */
const autosaveDelay = 700;

export interface Result {
  moves: number;
  seconds: number;
  hints: number;
  /** The local date on which the game began. */
  began: string;
  /** The level's text, with the player's moves as its solution. */
  level: string;
}

function resume(
  rules: TangleModule,
  level: string,
  id: string,
): { game: Game; saved: SavedGame } | undefined {
  const saved = savedGames.read(id);
  if (!saved || (saved.wonAt && saved.level !== level)) {
    return undefined;
  }
  let game: Game | undefined;
  try {
    game = new rules.Game(saved.level);
    game.load(saved.save);
    return { game, saved };
  } catch {
    game?.delete();
    savedGames.setAside(id);
    return undefined;
  }
}

/** One game with its time and its hints, taken up where it was left and saved as it goes. */
export class Sitting {
  readonly game: Game;
  readonly level: string;
  readonly stopwatch: Stopwatch;
  hints: number;
  wonAt: number;

  private readonly began: string;
  private autosave = 0;

  /** Without an `id`, nothing is saved. */
  constructor(
    rules: TangleModule,
    level: string,
    private readonly id: string | undefined,
    onTick: () => void,
  ) {
    const { game, saved } = (id ? resume(rules, level, id) : undefined) ?? {};
    this.game = game ?? new rules.Game(level);
    this.level = saved?.level ?? level;
    this.stopwatch = new Stopwatch(saved?.seconds ?? 0, onTick);
    this.hints = saved?.hints ?? 0;
    this.wonAt = saved?.wonAt ?? 0;
    this.began = saved?.began ?? today();
  }

  /** Only a tab in which something has changed ever writes, so an idle one erases nothing. */
  changed(): void {
    this.autosave ||= window.setTimeout(() => this.flush(), autosaveDelay);
  }

  flush(): void {
    if (this.autosave && this.id) {
      const { level, hints, began, wonAt } = this;
      savedGames.write(
        { level, save: this.game.save(), seconds: this.stopwatch.seconds, hints, began, wonAt },
        this.id,
      );
    }
    clearTimeout(this.autosave);
    this.autosave = 0;
  }

  /** Takes up the game as another tab has saved it. False if that is not a game of this level. */
  catchUp(saved: SavedGame): boolean {
    if (saved.level !== this.level) {
      return false;
    }
    try {
      this.game.load(saved.save);
    } catch {
      return false;
    }
    clearTimeout(this.autosave);
    this.autosave = 0;
    this.stopwatch.reset(saved.seconds);
    this.hints = saved.hints;
    this.wonAt = saved.wonAt;
    return true;
  }

  win(): Result {
    this.stopwatch.stop();
    this.wonAt = Date.now();
    this.changed();
    this.flush();
    pruneWonGames();

    const { hints, began, game } = this;
    return {
      moves: game.status().moves,
      seconds: this.stopwatch.seconds,
      hints,
      began,
      level: game.levelWithSolution(),
    };
  }

  /** A restart in mid-game keeps the clock running; one after the win is a new game. */
  restart(): void {
    this.game.restart();
    if (this.wonAt) {
      this.stopwatch.reset();
      this.hints = 0;
      this.wonAt = 0;
    }
    this.changed();
  }
}
