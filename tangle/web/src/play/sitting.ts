import type { Game, TangleModule } from 'tangle-rules';
import { today } from '../daily/dates';
import { Stopwatch } from '../tabletop/stopwatch';
import { fingerStride } from './hands';
import { pruneWonGames, savedDrags, savedGames, type SavedGame } from './saves';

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

/** Takes a game on to where a drag had got to when the app was killed. Returns its time there. */
function resumeDrag(game: Game, saved: SavedGame, id: string): number {
  const drag = savedDrags.read(id);
  if (drag?.after !== saved.seconds || saved.wonAt) {
    return saved.seconds;
  }
  try {
    game.loadPosition(drag.position);
    return drag.seconds;
  } catch {
    savedDrags.setAside(id);
    return saved.seconds;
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
  /** Whether the saved game is behind this one. */
  private unsaved = false;
  /** The time in the saved game, if there is one. */
  private savedSeconds: number | undefined;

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
    this.stopwatch = new Stopwatch(id && saved ? resumeDrag(this.game, saved, id) : 0, onTick);
    this.savedSeconds = saved?.seconds;
    this.hints = saved?.hints ?? 0;
    this.wonAt = saved?.wonAt ?? 0;
    this.began = saved?.began ?? today();
  }

  /** Only a tab in which something has changed ever writes, so an idle one erases nothing. */
  changed(): void {
    this.unsaved = true;
    this.autosave ||= window.setTimeout(() => this.saveInPassing(), autosaveDelay);
  }

  flush(): void {
    if (this.unsaved && this.id) {
      const { level, hints, began, wonAt } = this;
      const { seconds } = this.stopwatch;
      savedGames.write({ level, save: this.game.save(), seconds, hints, began, wonAt }, this.id);
      savedDrags.remove(this.id);
      this.savedSeconds = seconds;
    }
    this.forgetChanges();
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
    this.forgetChanges();
    this.savedSeconds = saved.seconds;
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

  private saveInPassing(): void {
    const { game, id, savedSeconds: after } = this;
    const { fingers } = game.frame();
    if (id && after !== undefined && (fingers[0] || fingers[fingerStride])) {
      this.autosave = 0;
      savedDrags.write({ after, position: game.savePosition(), seconds: this.stopwatch.seconds }, id);
    } else {
      this.flush();
    }
  }

  private forgetChanges(): void {
    clearTimeout(this.autosave);
    this.autosave = 0;
    this.unsaved = false;
  }
}
