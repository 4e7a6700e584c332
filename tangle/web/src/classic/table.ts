import type { Classic, TangleModule } from 'tangle-rules';
import { FrameLoop } from '../draw/frames';
import type { Place } from '../draw/geometry';
import { greatestDensity } from '../draw/view';
import { randomSeed } from '../shell/chance';
import { el } from '../shell/dom';
import { go } from '../shell/router';
import { onSettingsChange, reducedMotion, settings } from '../shell/settings';
import { playSound, vibrate } from '../shell/sound';
import { commonShortcuts, type Shortcuts } from '../tabletop/keyboard';
import { Stopwatch } from '../tabletop/stopwatch';
import { Camera } from './camera';
import { Framing } from './framing';
import { Hands } from './hands';
import { Hints } from './hints';
import { Hud } from './hud';
import { Keys } from './keys';
import { glazingTime, Painter, paneColours } from './painter';
import { Pointers } from './pointers';
import { Replay } from './replay';
import { beginGame, classicGames, openGame, recordWin, type OpenClassic } from './saves';
import { offerToSend } from './sending';

/** Milliseconds from a change in mid-drag to its autosave: the most that killing the app can lose. */
const autosaveDelay = 400;

/** Seconds in which a glide covers half of what is left of its way. */
const glideHalfLife = 0.035;

const zoomStep = 1.6;

/** A Classic game in play. It joins the rules to the hands, the drawing and the controls. */
export class Table {
  readonly canvas = el('canvas', {
    tabindex: 0,
    role: 'application',
    'aria-label': 'Board. Arrow keys choose a point, and Space takes hold of it.',
  });
  readonly hud: Hud;
  readonly hints: Hints;

  private readonly camera = new Camera();
  private readonly hands: Hands;
  private readonly framing: Framing;
  private readonly painter: Painter;
  private readonly pointers: Pointers;
  private readonly keys: Keys;
  private readonly frames: FrameLoop;
  private stopwatch: Stopwatch;
  private replaying: Replay | null = null;
  private autosave = 0;
  private ranked = false;
  /** Whether the board shows a solution in place of the player's game, which stays saved as it was. */
  private showsSolution = false;

  constructor(
    private readonly rules: TangleModule,
    private readonly id: string,
    saved: OpenClassic,
    signal: AbortSignal,
  ) {
    this.frames = new FrameLoop((elapsed) => this.frame(elapsed), signal);
    this.hands = new Hands(saved.game, this.camera, {
      look: () => this.frames.wake(),
      move: () => this.moved(),
    });
    this.painter = new Painter(this.hands);
    this.framing = new Framing(this.hands, id);
    this.hints = new Hints(this.hands);
    this.hud = new Hud(this);
    this.pointers = new Pointers(this.canvas, this.hands, () => this.frames.wake());
    this.keys = new Keys(this.canvas, this.hands, this.shortcuts(), (words) => this.hud.say(words), signal);
    this.stopwatch = this.open(saved);
    this.followSettings();

    const observer = new ResizeObserver(() => this.refit());
    observer.observe(this.canvas);
    this.canvas.addEventListener('contextrestored', () => this.refit());
    onSettingsChange(() => this.followSettings(), signal);
    addEventListener('blur', () => this.letGo(), { signal });
    addEventListener('pagehide', () => this.pause(), { signal });
    classicGames.watch(id, () => this.reopen(), signal);
    document.addEventListener('visibilitychange', () => document.hidden && this.pause(), { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.pause();
      this.hands.game.delete();
    });
    Object.assign(this.canvas, { probe: () => this.probe() });
  }

  undo(): void {
    this.revise((game) => game.undo());
  }

  redo(): void {
    this.revise((game) => game.redo());
  }

  /** A restart in mid-game keeps the clock running. One after the win is a new game, and the won one stays. */
  restart(): void {
    if (this.showsSolution) {
      this.reopen();
    } else if (this.hands.enabled) {
      this.revise((game) => game.restart());
    } else {
      go(beginGame(this.hands.game.puzzle(), { ranked: this.ranked }));
    }
    this.framing.follow();
  }

  hint(): void {
    if (this.acceptHelp()) {
      this.hints.show();
    }
  }

  solve(): void {
    if (this.acceptHelp()) {
      this.stopwatch.stop();
      this.hints.withdraw();
      this.hands.game.solve();
      this.showsSolution = true;
      this.showSolved(reducedMotion() ? glazingTime : 0);
      this.fit();
    }
  }

  send(): void {
    offerToSend(this.hands.game.gameId());
  }

  replay(): void {
    this.replaying = new Replay(this.hands.game);
    this.painter.glazing = null;
    this.hud.showReplaying();
    this.fit();
  }

  stopReplay(): void {
    this.replaying?.advance(Infinity);
    this.frames.wake();
  }

  next(): void {
    go(beginGame(this.rules.newClassic(this.hands.count, randomSeed()), { ranked: true }));
  }

  zoom(steps: number): void {
    this.camera.zoom(zoomStep ** steps);
    this.frames.wake();
  }

  fit(): void {
    this.camera.fit(this.hands.game.points());
    this.frames.wake();
  }

  private shortcuts(): Shortcuts {
    return {
      ...commonShortcuts(this),
      h: () => this.hint(),
      f: () => this.fit(),
      '+': () => this.zoom(1),
      '=': () => this.zoom(1),
      '-': () => this.zoom(-1),
    };
  }

  private open({ seconds, ranked }: OpenClassic): Stopwatch {
    this.ranked = ranked;
    this.showsSolution = false;
    this.hints.withdraw();
    if (this.hands.game.status().won) {
      this.showSolved(glazingTime);
    } else {
      this.showPlaying();
    }
    this.hud.showTime(seconds);
    this.frames.wake();
    return new Stopwatch(seconds, () => this.hud.showTime(this.stopwatch.seconds));
  }

  /** Takes up the game as it is saved. So two tabs show one game, and neither saves over the other's moves. */
  private reopen(): void {
    const saved = this.hands.held.size === 0 && openGame(this.rules, this.id);
    if (saved) {
      this.pause();
      this.hands.game.delete();
      this.hands.game = saved.game;
      this.stopwatch = this.open(saved);
    }
  }

  private followSettings(): void {
    const zen = settings().zen === 'on';
    this.painter.showCrossings = !zen;
    this.painter.followTheme();
    this.hud.counting = !zen;
    this.frames.wake();
  }

  /** The table has moved under any finger that is down, and following it would fling its point. */
  private refit(): void {
    const { canvas, camera } = this;
    const density = Math.min(devicePixelRatio, greatestDensity);
    this.pointers.letGo();
    camera.width = Math.max(1, canvas.clientWidth);
    camera.height = Math.max(1, canvas.clientHeight);
    canvas.width = Math.round(camera.width * density);
    canvas.height = Math.round(camera.height * density);

    this.framing.follow();
    camera.glide(1);
    this.paint();
  }

  private letGo(): void {
    this.pointers.letGo();
    this.keys.letGo();
  }

  private pause(): void {
    this.letGo();
    this.stopwatch.stop();
    this.framing.store();
    if (this.autosave) {
      this.save();
    }
  }

  private moved(): void {
    this.stopwatch.nudge();
    this.frames.wake();
    if (this.hands.held.size === 0) {
      this.hints.withdraw();
      this.save();
    } else {
      this.autosave ||= window.setTimeout(() => this.save(), autosaveDelay);
    }
  }

  private save(): void {
    const { game } = this.hands;
    clearTimeout(this.autosave);
    this.autosave = 0;
    classicGames.write(
      {
        save: game.save(),
        seconds: this.stopwatch.seconds,
        playedAt: Date.now(),
        won: game.status().won,
        ranked: this.ranked,
      },
      this.id,
    );
  }

  /** A game with help sets no record. Returns false if there is nothing left to help with. */
  private acceptHelp(): boolean {
    this.letGo();
    if (!this.hands.enabled || this.hands.game.status().won) {
      return false;
    }
    this.ranked = false;
    this.save();
    return true;
  }

  private revise(change: (game: Classic) => void): void {
    if (this.hands.enabled) {
      this.letGo();
      change(this.hands.game);
      this.hands.choose(null);
      this.hints.withdraw();
      this.save();
      playSound('undo');
    }
  }

  /** Returns whether there will be anything new to draw in the next frame. */
  private frame(seconds: number): boolean {
    const { camera, painter, hands } = this;
    this.followReplay(seconds);
    const share = reducedMotion() ? 1 : 1 - 0.5 ** (seconds / glideHalfLife);
    camera.glide(!hands.enabled && share < 1 ? share / 3 : share);
    painter.glide(share);
    if (painter.glazing) {
      painter.glazing.time += seconds;
    }

    const status = hands.game.status();
    if (status.won && hands.enabled && !this.pointers.down) {
      this.win(status.moves);
    }
    this.hud.showTally(status);
    this.paint();
    if (!camera.moving && !this.pointers.down) {
      this.framing.store();
    }
    const glazing = (painter.glazing?.time ?? glazingTime) < glazingTime;
    return camera.moving || painter.gliding || glazing || this.replaying !== null;
  }

  private followReplay(seconds: number): void {
    if (this.replaying) {
      this.replaying.advance(seconds);
      this.fit();
    }
    if (this.replaying?.over) {
      this.showSolved(reducedMotion() ? glazingTime : 0);
    }
  }

  private win(moves: number): void {
    this.stopwatch.stop();
    this.hud.showTime(this.stopwatch.seconds);
    if (this.ranked) {
      recordWin(this.hands.count, { moves, seconds: this.stopwatch.seconds });
    }
    this.showSolved(reducedMotion() ? glazingTime : 0);
    this.fit();
    playSound('win');
    vibrate(20);
  }

  private showPlaying(): void {
    this.replaying = null;
    this.hands.enabled = true;
    this.painter.glazing = null;
    this.hud.showPlaying(this.hands.game.title());
  }

  private showSolved(time: number): void {
    this.replaying = null;
    this.hands.enabled = false;
    this.hands.chosen = this.hands.hovered = null;
    const faces = this.hands.game.faces();
    this.painter.glazing = { faces, colours: paneColours(faces), time };
    this.hud.showSolved(!this.showsSolution, this.ranked);
  }

  private paint(): void {
    const pen = this.canvas.getContext('2d')!;
    const density = this.canvas.width / this.camera.width;
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.clearRect(0, 0, this.camera.width + 1, this.camera.height + 1);
    this.painter.paint(pen, this.hints.advice);
  }

  /** What a player sees, for a script: where the points are in the window, and what is chosen. */
  private probe(): object {
    const { hands } = this;
    const { left, top } = this.canvas.getBoundingClientRect();
    const inWindow = ({ x, y }: Place): Place => ({ x: x + left, y: y + top });
    const { advice } = this.hints;
    return {
      ...hands.game.status(),
      points: hands.screenPlaces().map(inWindow),
      advice: advice && { point: advice.point, to: inWindow(hands.camera.toScreen(advice.to)) },
      chosen: hands.chosen,
      drawing: this.frames.running,
      save: hands.game.save(),
    };
  }
}
