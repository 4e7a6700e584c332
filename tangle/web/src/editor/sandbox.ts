import type { Game } from 'tangle-rules';
import { FrameLoop } from '../draw/frames';
import { BoardView } from '../draw/view';
import { Hands } from '../play/hands';
import { Keys } from '../play/keys';
import { Pointers } from '../play/pointers';
import { Scene } from '../play/scene';
import { onSettingsChange } from '../shell/settings';
import type { Bench } from './drafts';
import { FixedPieces } from './fixed-pieces';

/** Seconds after letting go at which the start is kept, even if the ropes still swing. */
const longestSwing = 2;

/** A draft in the real physics, where nothing is won. How it comes to lie is kept as its start. */
export class Sandbox {
  readonly view: BoardView;
  /** The draft's text as this board last knew it. */
  level: string;

  private readonly closing = new AbortController();
  private readonly game: Game;
  private readonly hands: Hands;
  private readonly scene: Scene;
  private readonly pointers: Pointers;
  private readonly keys: Keys;
  private readonly fixedPieces: FixedPieces;
  private readonly frames: FrameLoop;
  /** Seconds since a move that is not yet kept, or null if there is none. */
  private swing: number | null = null;

  constructor(
    private readonly bench: Bench,
    private readonly on: { count(crossings: number): void; stale(): void },
  ) {
    const { signal } = this.closing;
    const wake = (): void => this.frames.wake();

    this.level = bench.level;
    this.game = new bench.rules.Game(this.level);
    this.game.neverWin();
    this.frames = new FrameLoop((seconds) => this.frame(seconds), signal);
    this.view = new BoardView(() => this.refitted(), signal, this.frames);
    this.hands = new Hands(this.game, this.game.info(), { change: wake, moveBegun: () => this.moveBegun() });
    this.scene = new Scene(this.hands, this.view);
    this.pointers = new Pointers(this.view, this.hands, wake, signal);
    this.fixedPieces = new FixedPieces(this.view, this.hands, wake, (node, to) => {
      this.settle();
      bench.commit((draft) => draft.moveStart(node, to));
    });
    this.keys = new Keys(this.view.canvas, this.hands, {}, () => undefined, signal);

    Object.assign(this.view.canvas, { tabIndex: 0, role: 'application', ariaLabel: 'Board' });
    onSettingsChange(() => this.followTheme(), signal);
  }

  settle(): void {
    this.pointers.letGo();
    this.keys.letGo();
    this.keep();
  }

  close(): void {
    this.closing.abort();
    this.swing = null;
    this.hands.enabled = false;
    this.pointers.letGo();
    this.game.delete();
  }

  private followTheme(): void {
    this.scene.followTheme();
    this.frames.wake();
  }

  private refitted(): void {
    this.pointers.letGo();
    this.scene.paint(this.game.status());
    this.frames.wake();
  }

  /** Each move is a step of its own, however soon it follows the last. */
  private moveBegun(): void {
    this.keep();
    this.swing = 0;
  }

  private keep(): void {
    if (this.swing !== null) {
      this.swing = null;
      this.bench.commit((draft) => {
        draft.startAs(this.game.levelStartingHere());
        this.level = draft.text();
      });
    }
  }

  /** A level stores its ropes coarsely, so a slight snag may not last. Then the true start is shown. */
  private verify(crossings: number): void {
    if (!this.closing.signal.aborted && this.bench.startCrossings() !== crossings) {
      this.on.stale();
    }
  }

  private frame(seconds: number): boolean {
    this.keys.advance(seconds);
    this.game.advance(seconds);
    const status = this.game.status();
    this.scene.paint(status, seconds);
    this.fixedPieces.paint();
    this.on.count(status.crossings);

    if (this.swing !== null && !this.hands.busy && !status.playing) {
      this.swing += seconds;
      if (status.atRest || this.swing > longestSwing) {
        this.keep();
        this.verify(status.crossings);
      }
    }
    return !this.closing.signal.aborted && (!status.atRest || status.playing || this.scene.moving);
  }
}
