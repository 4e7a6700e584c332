import { boardHeight, boardWidth, clamp, distance, type Place } from '../draw/geometry';
import type { BoardView } from '../draw/view';
import { arrows } from '../tabletop/arrows';
import { heldOffset } from '../tabletop/lift';
import type { Tool } from './tools';

/** CSS pixels round a thing within which a press touches it: a target of 44 for a finger. */
const touchReach = 22;
const mouseReach = 14;

/** A press is a tap until it has moved this many pixels. */
const tapSlop = 7;

/** Board units that an arrow moves the keyboard's cursor, and with Shift. */
const stride = 5;
const fineStride = 1;

interface Press {
  id: number;
  byTouch: boolean;
  start: Place;
  travelled: number;
}

/** Turns a pointer, or a cursor that the arrow keys move, into a tool's taps and drags. */
export class Gestures {
  /** Where Space taps, while the keyboard is in use. */
  cursor: Place | null = null;

  private press: Press | null = null;

  constructor(
    private readonly view: BoardView,
    private readonly tool: () => Tool,
    private readonly redraw: () => void,
  ) {
    const surface = view.element;
    surface.addEventListener('pointerdown', (event) => this.down(event));
    surface.addEventListener('pointermove', (event) => this.move(event));
    surface.addEventListener('pointerup', (event) => event.pointerId === this.press?.id && this.up());
    surface.addEventListener(
      'lostpointercapture',
      (event) => event.pointerId === this.press?.id && this.finish(),
    );
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    view.canvas.addEventListener('keydown', (event) => this.key(event));
  }

  /** Keeps what a drag has done so far, as when the system takes the finger away. */
  finish(): void {
    const { press } = this;
    this.press = null;
    if (press && press.travelled > tapSlop) {
      this.tool().drop?.();
      this.redraw();
    }
  }

  private reach(byTouch: boolean): number {
    return Math.max(3.5, (byTouch ? touchReach : mouseReach) / this.view.scale);
  }

  /** A second finger, or a palm, is ignored. */
  private down(event: PointerEvent): void {
    if (event.button === 0 && !this.press) {
      this.view.element.setPointerCapture(event.pointerId);
      const start = { x: event.clientX, y: event.clientY };
      this.press = { id: event.pointerId, byTouch: event.pointerType === 'touch', start, travelled: 0 };
      this.cursor = null;
    }
  }

  private move(event: PointerEvent): void {
    const { press, view } = this;
    if (press?.id !== event.pointerId) {
      return;
    }
    const tool = this.tool();
    const from = view.toBoard(press.start.x, press.start.y);

    // A quick stroke has several places to a frame, and its corners lie among them.
    const between = tool.lifts ? [] : (event.getCoalescedEvents?.() ?? []);
    for (const { clientX: x, clientY: y } of [...between, event]) {
      press.travelled = Math.max(press.travelled, distance(press.start, { x, y }));
      if (press.travelled > tapSlop) {
        const lift = heldOffset({ x: 0, y: 0 }, press.travelled, press.byTouch && Boolean(tool.lifts));
        tool.drag?.(from, view.toBoard(x + lift.x, y + lift.y), this.reach(press.byTouch));
      }
    }
    this.redraw();
  }

  /** For a tool that has no drag, a tap that slid a little is still a tap. */
  private up(): void {
    const { press } = this;
    const tool = this.tool();
    if (press && press.travelled <= (tool.drag ? tapSlop : touchReach)) {
      tool.tap(this.view.toBoard(press.start.x, press.start.y), this.reach(press.byTouch));
    }
    this.finish();
    this.redraw();
  }

  private key(event: KeyboardEvent): void {
    const cursor = this.cursor ?? { x: boardWidth / 2, y: boardHeight / 2 };
    if (event.key in arrows) {
      const way = arrows[event.key];
      const length = event.shiftKey ? fineStride : stride;
      this.cursor = {
        x: clamp(cursor.x + way.x * length, 0, boardWidth),
        y: clamp(cursor.y + way.y * length, 0, boardHeight),
      };
    } else if (event.key === ' ' || event.key === 'Enter') {
      this.cursor = cursor;
      this.tool().tap(cursor, this.reach(false));
    } else {
      return;
    }
    event.preventDefault();
    this.redraw();
  }
}
