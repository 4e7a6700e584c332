import type { Game, TangleModule } from 'tangle-rules';
import { today } from '../daily/dates';
import { askToKeepStorage } from '../shell/storage';
import { Stopwatch } from '../tabletop/stopwatch';
import { fingerStride } from './hands';
import type { PlayOptions, Result } from './options';
import { isReceived, lastWins, pruneWonGames, savedDrags, savedGames, type SavedGame } from './saves';

/** Milliseconds from a change to its autosave: the most that killing the app can lose. */
const autosaveDelay = 700;

/** The caller deletes the game. Gives nothing if the rules refuse the save. */
function open(rules: TangleModule, saved: SavedGame): Game | undefined {
  let game: Game | undefined;
  try {
    game = new rules.Game(saved.level);
    game.load(saved.save);
    return game;
  } catch {
    game?.delete();
    return undefined;
  }
}

function resume(rules: TangleModule, options: PlayOptions): { game: Game; saved: SavedGame } | undefined {
  const { level, saveId, showsLastWin } = options;
  const store = showsLastWin ? lastWins : savedGames;
  const saved = saveId ? store.read(saveId) : undefined;
  if (!saved || (saved.wonAt && saved.level !== level && !showsLastWin)) {
    return undefined;
  }
  const game = open(rules, saved);
  if (!game) {
    store.setAside(saveId);
  }
  return game && { game, saved };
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

  private began: string;
  private autosave = 0;
  /** Whether the saved game is behind this one. */
  private unsaved = false;
  /** The time in the saved game, if there is one. */
  private savedSeconds: number | undefined;

  /** Without one, nothing is saved. */
  private readonly id: string | undefined;

  constructor(rules: TangleModule, options: PlayOptions, onTick: () => void) {
    const { game, saved } = resume(rules, options) ?? {};
    const id = (this.id = options.showsLastWin ? undefined : options.saveId);
    this.game = game ?? new rules.Game(options.level);
    this.level = saved?.level ?? options.level;
    this.stopwatch = new Stopwatch(
      id && saved ? resumeDrag(this.game, saved, id) : (saved?.seconds ?? 0),
      onTick,
    );
    this.savedSeconds = saved?.seconds;
    this.hints = saved?.hints ?? 0;
    this.wonAt = saved?.wonAt ?? 0;
    this.began = saved?.began ?? today();

    // A received level is stored nowhere else, and a win on an earlier form of a level keeps its replay.
    if (id && !saved && (isReceived(id) || savedGames.read(id)?.wonAt)) {
      this.changed();
      this.flush();
    }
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
      const replaced = this.savedSeconds === undefined && savedGames.read(this.id);
      if (wonAt) {
        lastWins.remove(this.id);
      } else if (replaced && replaced.wonAt) {
        lastWins.write(replaced, this.id);
      }
      const save = this.game.save();
      savedGames.write({ level, save, seconds, hints, began, wonAt, playedAt: Date.now() }, this.id);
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
    this.began = saved.began;
    return true;
  }

  win(): Result {
    this.stopwatch.stop();
    this.wonAt = Date.now();
    this.changed();
    this.flush();
    pruneWonGames();
    askToKeepStorage();

    const { hints, began, game } = this;
    return {
      moves: game.status().moves,
      seconds: this.stopwatch.seconds,
      hints,
      began,
      level: game.levelWithSolution(),
    };
  }

  /** Begins a new game after the win. The won game stays saved until this one has something to save. */
  playAgain(): void {
    this.game.restart();
    this.stopwatch.reset();
    this.hints = 0;
    this.wonAt = 0;
    this.began = today();
    this.savedSeconds = undefined;
    this.forgetChanges();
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
