import type { Hold, LevelInfo, Status, TangleModule } from 'tangle-rules';
import { FrameLoop } from '../draw/frames';
import { BoardView } from '../draw/view';
import { Reveal } from '../reveal/reveal';
import { couldBePlayed } from '../shell/records';
import { onSettingsChange, settings } from '../shell/settings';
import { playSound, pluck } from '../shell/sound';
import { commonShortcuts } from '../tabletop/keyboard';
import type { Phase } from '../tabletop/surround';
import { Hands } from './hands';
import { Hints } from './hints';
import { Hud } from './hud';
import { Keys } from './keys';
import { Lesson } from './lessons';
import { Notice } from '../tabletop/notice';
import type { PlayOptions } from './options';
import { Pointers } from './pointers';
import { savedGames } from './saves';
import { remarkOn } from './remarks';
import { Scene } from './scene';
import { Sitting } from './sitting';

/** The note of the scale that the last crossing plays; those before it climb towards it. */
const lastNote = 11;

/** A level in play. It joins the game to the hands, the drawing and the controls, frame by frame. */
export class Table {
  readonly sitting: Sitting;
  readonly info: LevelInfo;
  readonly view: BoardView;
  readonly hands: Hands;
  readonly scene: Scene;
  readonly hud: Hud;
  readonly notice = new Notice();
  readonly frames: FrameLoop;
  phase: Phase = 'playing';

  private readonly hints: Hints;
  private readonly pointers: Pointers;
  private readonly keys: Keys;
  private reveal: Reveal | null = null;
  private lesson: Lesson | undefined;
  private fewestCrossings = 0;
  private played = false;
  /** The touch in progress: what it took first, and the number of moves before it. */
  private touch: { hold: Hold; movesBefore: number } | null = null;
  private teaching = false;
  /** Whether the board has been seen without a lock. Undo cannot mend one that a level starts with. */
  private wasFree = false;

  constructor(
    rules: TangleModule,
    private readonly options: PlayOptions,
    signal: AbortSignal,
  ) {
    this.sitting = new Sitting(rules, options, () => this.showTime());
    const { game } = this.sitting;
    this.info = game.info();
    this.frames = new FrameLoop((seconds) => this.frame(seconds), signal);
    this.view = new BoardView(() => this.refitted(), signal, this.frames);
    this.hands = new Hands(game, this.info, {
      change: () => this.wake(),
      moveBegun: (hold) => this.moveBegun(hold),
    });
    this.scene = new Scene(this.hands, this.view);
    this.hints = new Hints(this);
    this.hud = new Hud(this, options, this.info.title);
    this.pointers = new Pointers(this.view, this.hands, () => this.wake(), signal);
    this.keys = new Keys(
      this.view.canvas,
      this.hands,
      { ...commonShortcuts(this), h: () => this.hint() },
      (words) => this.hud.say(words),
      signal,
    );

    onSettingsChange(() => this.followSettings(), signal);
    addEventListener('blur', () => this.standAside(), { signal });
    addEventListener('pagehide', () => this.pause(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.pause(), { signal });
    signal.addEventListener('abort', () => this.close());
    const { saveId } = options;
    if (saveId && !options.showsLastWin) {
      savedGames.watch(saveId, () => this.followOtherTab(saveId), signal);
    }

    this.followSettings();
    this.open();
  }

  wake(): void {
    this.frames.wake();
  }

  undo(steps = 1): void {
    this.revise(() => Array.from({ length: steps }, () => this.sitting.game.undo()));
  }

  redo(): void {
    this.revise(() => this.sitting.game.redo());
  }

  restart(): void {
    if (this.options.showsLastWin) {
      this.options.showsLastWin.leave();
    } else if (this.phase === 'solved') {
      this.played = false;
      this.sitting.playAgain();
      this.enter('playing');
      playSound('undo');
    } else {
      this.revise(() => this.sitting.game.restart());
    }
  }

  hint(): void {
    void this.hints.ask();
  }

  replay(): void {
    this.sitting.game.startReplay();
    this.enter('replaying');
  }

  stopReplay(): void {
    this.sitting.game.stopReplay();
    this.showPicture();
  }

  clearAdvice(): void {
    this.hints.withdraw();
    this.notice.set('lesson', null);
    this.teaching = false;
    this.touch = null;
    this.scene.demonstrate();
    this.scene.spotlit = [];
    this.wake();
  }

  private open(): void {
    const { game, wonAt } = this.sitting;
    if (wonAt) {
      this.showPicture();
      return;
    }
    this.enter('playing');
    this.lesson = this.options.teach ? Lesson.on(game) : undefined;
    if (this.lesson && game.status().moves === 0) {
      this.teach(this.lesson);
    }
  }

  private teach({ present }: Lesson): void {
    this.teaching = true;
    this.notice.set('lesson', { words: present.words });
    this.scene.demonstrate(present.moves);
    this.scene.spotlit = present.nodes;
  }

  private close(): void {
    this.hints.withdraw();
    this.pause();
    this.sitting.game.delete();
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.hands.enabled = phase === 'playing';
    if (phase === 'playing' || phase === 'replaying') {
      this.reveal = null;
    }
    this.hud.enter(phase);
    this.showTime();
    this.wake();
  }

  private showTime(): void {
    const { stopwatch, wonAt, game } = this.sitting;
    const isFalse = wonAt && !couldBePlayed(game.status().moves, stopwatch.seconds);
    this.hud.showTime(isFalse ? undefined : stopwatch.seconds);
  }

  private followSettings(): void {
    const zen = Boolean(this.options.zen) || settings().zen === 'on';
    this.scene.showMarkers = !zen;
    this.scene.followTheme();
    this.hud.counting = !zen;
    this.wake();
  }

  /** A move on a stale board would be saved over the game that has gone on elsewhere. */
  private followOtherTab(saveId: string): void {
    const saved = savedGames.read(saveId);
    if (!saved || this.hands.busy) {
      return;
    }
    this.played = false;
    if (this.sitting.catchUp(saved)) {
      this.hands.choose(null);
      this.clearAdvice();
      this.open();
    } else {
      location.reload();
    }
  }

  private letGo(): void {
    this.pointers.letGo();
    this.keys.letGo();
  }

  /** Saves now, and not again until the next move: the player may be going on in another window. */
  private standAside(): void {
    if (this.hands.busy) {
      this.sitting.changed();
    }
    this.letGo();
    this.sitting.flush();
    this.played = false;
  }

  private pause(): void {
    this.standAside();
    this.sitting.stopwatch.stop();
  }

  /** The board has moved under any finger that is down, and following it would fling what it holds. */
  private refitted(): void {
    this.pointers.letGo();
    this.paint();
    this.wake();
  }

  private moveBegun(hold: Hold): void {
    const { crossings, moves } = this.sitting.game.status();
    this.played = true;
    this.fewestCrossings = crossings;
    this.touch ??= { hold, movesBefore: moves };
    this.sitting.stopwatch.nudge();
    this.hints.stopThinking();
    if (!this.hands.busy) {
      this.hints.withdraw();
    }
  }

  /** Advice stays in view while its move is made, and after a touch that moves nothing. */
  private followTouch({ moves, playing }: Status): void {
    const { touch, lesson, teaching } = this;
    if (!touch || this.hands.busy || playing) {
      return;
    }
    this.touch = null;
    if (moves !== touch.movesBefore) {
      this.clearAdvice();
      if (teaching && lesson?.goOn(touch.hold)) {
        this.teach(lesson);
      }
    }
  }

  /** Undo, redo and restart. */
  private revise(change: () => void): void {
    if (this.phase !== 'playing' || this.sitting.game.status().won) {
      return;
    }
    this.letGo();
    this.hands.choose(null);
    change();
    this.fewestCrossings = 0;
    const { canUndo, canRedo } = this.sitting.game.status();
    if (canUndo || canRedo) {
      this.sitting.changed();
      this.sitting.flush();
    }
    playSound('undo');
    this.clearAdvice();
  }

  /** Returns whether there will be anything new to draw in the next frame. */
  private frame(seconds: number): boolean {
    const { game } = this.sitting;
    if (this.reveal) {
      this.reveal.advance(seconds);
      this.paint();
      return !this.reveal.finished;
    }

    this.keys.advance(seconds);
    game.advance(seconds);
    const status = game.status();
    this.remark(status);
    this.scene.paint(status, seconds);
    this.hud.showStatus(status, this.hands.busy, this.sitting.hints);

    if (this.phase === 'playing') {
      this.followPlay(status);
    } else if (!status.playing && (status.won || status.atRest)) {
      game.stopReplay();
      this.beginReveal();
    }
    return !status.atRest || status.playing || this.scene.moving || (status.winning > 0 && !status.won);
  }

  private remark({ atRest, moves }: Status): void {
    const waiting = this.phase === 'playing' && atRest && moves > 0;
    this.notice.set('remark', waiting ? remarkOn(this.sitting.game) : null);
  }

  private followPlay(status: Status): void {
    this.followTouch(status);
    if (this.played && !status.atRest) {
      this.sitting.changed();
    }
    if (status.crossings < this.fewestCrossings) {
      this.fewestCrossings = status.crossings;
      pluck(Math.max(0, lastNote - status.crossings), 0.1);
    }

    this.wasFree ||= status.atRest && !status.lock;
    const locked = status.lock && {
      words: 'It is locked round the peg. Carry its pin back round.',
      action: status.canUndo && this.wasFree ? { label: 'Undo', run: () => this.undo() } : undefined,
    };
    this.notice.set('lock', locked);
    this.notice.set('choice', this.hands.choiceNote());

    if (status.won && !this.pointers.down) {
      this.win();
    }
  }

  private win(): void {
    this.hands.choose(null);
    this.clearAdvice();
    this.notice.set('lock', null);
    this.notice.set('choice', null);
    this.lesson?.markLearned();
    const result = this.sitting.win();
    this.beginReveal();
    this.options.onWin?.(result);
  }

  private beginReveal(): void {
    this.reveal = new Reveal(this.sitting.game, this.info, () => this.enter('solved'));
    this.enter('revealing');
  }

  private showPicture(): void {
    this.beginReveal();
    this.reveal?.skip();
    this.hud.showStatus(this.sitting.game.status(), false, this.sitting.hints);
    this.enter('solved');
  }

  private paint(): void {
    if (this.reveal) {
      this.reveal.paint(this.view.begin());
    } else {
      this.scene.paint(this.sitting.game.status());
    }
  }
}
