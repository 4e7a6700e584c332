import { boardHeight, boardWidth, clamp, distance, lerp, type Place } from '../draw/geometry';
import type { BoardView } from '../draw/view';
import { arrows } from '../tabletop/arrows';
import { heldOffset } from '../tabletop/lift';
import type { Lens } from './lens';
import type { Drag, Tool } from './tool';

/** CSS pixels round a thing within which a press touches it: a target of 44 for a finger. */
const touchReach = 22;
const mouseReach = 14;

/** A press is a tap until it has moved this many pixels. */
const tapSlop = 7;

/** A second finger begins a pinch until the first has moved this many pixels. Later it is a palm. */
const pinchSlop = 40;

/** Pixels that the wheel scrolls to double the zoom. A pinch on a trackpad comes as a slower wheel. */
const wheelDoubling = 400;
const trackpadDoubling = 80;

/** Board units that an arrow moves the keyboard's cursor, and with Shift. */
const stride = 5;
const fineStride = 1;

interface Press {
  id: number;
  byTouch: boolean;
  start: Place;
  travelled: number;
  drag?: Drag;
}

interface Listener {
  tool(): Tool;
  change(): void;
  /** The drag in hand is not to be made after all. */
  callOff(): void;
}

/**
 * Turns a pointer, or a cursor that the arrow keys move, into a tool's taps and drags. Two fingers, the
 * wheel, and a drag with another button of the mouse move the lens.
 */
export class Gestures {
  /** Where Space taps, while the keyboard is in use. */
  cursor: Place | null = null;

  private press: Press | null = null;
  /** Where each pointer that is down is, in the window. */
  private readonly pointers = new Map<number, Place>();

  constructor(
    private readonly view: BoardView,
    private readonly lens: Lens,
    private readonly on: Listener,
  ) {
    const surface = view.element;
    surface.addEventListener('pointerdown', (event) => this.down(event));
    surface.addEventListener('pointermove', (event) => this.move(event));
    surface.addEventListener('pointerup', (event) => event.pointerId === this.press?.id && this.up());
    surface.addEventListener('lostpointercapture', (event) => this.lose(event.pointerId));
    surface.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    view.canvas.addEventListener('keydown', (event) => this.key(event));
  }

  get dragging(): boolean {
    return Boolean(this.press?.drag);
  }

  /** Keeps what a drag has done so far, as when the system takes the finger away. */
  finish(): void {
    const drag = this.press?.drag;
    this.press = null;
    this.pointers.clear();
    if (drag) {
      drag.drop();
      this.on.change();
    }
  }

  callOff(): void {
    this.press = null;
    this.on.callOff();
  }

  magnify(factor: number, spot?: Place): void {
    this.lens.magnify(factor, spot);
    if (this.cursor) {
      this.lens.bringIn(this.cursor);
    }
    this.on.change();
  }

  private placeAt({ x, y }: Place): Place {
    return this.lens.placeAt(this.view.toBoard(x, y));
  }

  private reach(byTouch: boolean): number {
    return Math.max(3.5, (byTouch ? touchReach : mouseReach) / this.view.scale) / this.lens.zoom;
  }

  private down(event: PointerEvent): void {
    if (this.press && this.press.travelled > pinchSlop) {
      return;
    }
    const start = { x: event.clientX, y: event.clientY };
    this.view.element.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, start);
    this.cursor = null;
    if (this.press) {
      this.callOff();
    } else if (event.button === 0 && this.pointers.size === 1) {
      this.press = { id: event.pointerId, byTouch: event.pointerType === 'touch', start, travelled: 0 };
    }
  }

  private move(event: PointerEvent): void {
    if (!this.pointers.has(event.pointerId)) {
      return;
    }
    const before = this.grip();
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (this.press) {
      this.drag(this.press, event);
    } else {
      const now = this.grip();
      this.lens.hold(this.lens.placeAt(before.spot), now.spot, (this.lens.zoom * now.spread) / before.spread);
    }
    this.on.change();
  }

  /** The spot between the first two pointers, and how far apart they are. */
  private grip(): { spot: Place; spread: number } {
    const [first, second = first] = this.pointers.values();
    return {
      spot: this.view.toBoard(lerp(first.x, second.x, 0.5), lerp(first.y, second.y, 0.5)),
      spread: Math.max(1, distance(first, second)),
    };
  }

  private drag(press: Press, event: PointerEvent): void {
    const tool = this.on.tool();
    const step = ({ clientX: x, clientY: y }: PointerEvent): void => {
      press.travelled = Math.max(press.travelled, distance(press.start, { x, y }));
      if (press.travelled > tapSlop) {
        const lift = heldOffset({ x: 0, y: 0 }, press.travelled, press.byTouch && Boolean(tool.lifts));
        press.drag ??= tool.grab?.(this.placeAt(press.start), this.reach(press.byTouch));
        press.drag?.move(this.placeAt({ x: x + lift.x, y: y + lift.y }));
      }
    };

    // A quick stroke has several places to a frame, and its corners lie among them.
    if (press.drag?.traces) {
      event.getCoalescedEvents?.().forEach(step);
    }
    step(event);
  }

  /** For a tool that has no drag, a tap that slid a little is still a tap. */
  private up(): void {
    const { press } = this;
    if (press && !press.drag && press.travelled <= touchReach) {
      this.on.tool().tap(this.placeAt(press.start), this.reach(press.byTouch));
    }
    this.finish();
    this.on.change();
  }

  private lose(pointer: number): void {
    this.pointers.delete(pointer);
    if (pointer === this.press?.id) {
      this.finish();
    }
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    if (!this.press) {
      const doublings = -event.deltaY / (event.ctrlKey ? trackpadDoubling : wheelDoubling);
      this.magnify(2 ** clamp(doublings, -0.5, 0.5), this.view.toBoard(event.clientX, event.clientY));
    }
  }

  private key(event: KeyboardEvent): void {
    const tool = this.on.tool();
    const cursor = this.cursor ?? { x: boardWidth / 2, y: boardHeight / 2 };
    const length = event.shiftKey ? fineStride : stride;
    const arrow = event.key in arrows ? arrows[event.key] : undefined;
    const way = arrow && { x: arrow.x * length, y: arrow.y * length };

    if (tool.key?.(event.key, way)) {
      // The tool has dealt with it.
    } else if (way) {
      this.cursor = { x: clamp(cursor.x + way.x, 0, boardWidth), y: clamp(cursor.y + way.y, 0, boardHeight) };
      this.lens.bringIn(this.cursor);
    } else if (event.key === ' ' || event.key === 'Enter') {
      this.cursor = cursor;
      tool.tap(cursor, this.reach(false));
    } else {
      return;
    }
    event.preventDefault();
    this.on.change();
  }
}
