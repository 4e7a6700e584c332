import type { Finger, Hold } from 'tangle-rules';
import { distance, type Place } from '../draw/geometry';
import type { BoardView } from '../draw/view';
import { playSound } from '../shell/sound';
import type { Hands } from './hands';
import { whereIs } from './holds';
import { heldOffset } from './lift';

/** CSS pixels round a thing within which a press takes it: a target of 48 for a finger. */
const touchReach = 24;
const mouseReach = 14;

/** A press is a tap until it has moved this many pixels. Held this many milliseconds, it grips. */
const tapSlop = 6;
const gripDelay = 250;

interface Press {
  byTouch: boolean;
  start: Place;
  hold: Hold | null;
  /** From the pointer to the thing, in pixels, when it was pressed. */
  offset: Place;
  /** The farthest that it has been from its start. */
  travelled: number;
  finger: Finger | null;
  gripTimer: number;
}

/** Mouse, pen and touch: drag a thing, or tap it and then tap where it should go. */
export class Pointers {
  private readonly presses = new Map<number, Press>();

  constructor(
    private readonly view: BoardView,
    private readonly hands: Hands,
    private readonly onAllUp: () => void,
    signal: AbortSignal,
  ) {
    const surface = view.element;
    surface.addEventListener('pointerdown', (event) => this.press(event));
    surface.addEventListener('pointermove', (event) => this.move(event));
    surface.addEventListener('pointerup', (event) => this.lift(event.pointerId, true));
    surface.addEventListener('pointercancel', (event) => this.lift(event.pointerId, false));
    surface.addEventListener('lostpointercapture', (event) => this.lift(event.pointerId, false));
    surface.addEventListener('pointerleave', () => hands.point(null));
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    signal.addEventListener('abort', () => this.presses.forEach((press) => clearTimeout(press.gripTimer)));
  }

  /** Whether anything is on the glass, even if it holds nothing. */
  get down(): boolean {
    return this.presses.size > 0;
  }

  /** Leaves each held thing where it is now. */
  letGo(): void {
    [...this.presses.keys()].forEach((id) => this.lift(id, false));
  }

  private pick({ x, y }: Place, byTouch: boolean): Hold | null {
    const at = this.view.toBoard(x, y);
    const reach = Math.max(4, (byTouch ? touchReach : mouseReach) / this.view.scale);
    return this.hands.enabled ? this.hands.game.pick(at.x, at.y, reach) : null;
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) {
      return;
    }
    this.view.element.setPointerCapture(event.pointerId);

    const start = { x: event.clientX, y: event.clientY };
    const byTouch = event.pointerType === 'touch';
    const hold = this.pick(start, byTouch);
    const at = this.view.toBoard(start.x, start.y);
    const thing = hold ?? at;
    const offset = { x: (thing.x - at.x) * this.view.scale, y: (thing.y - at.y) * this.view.scale };

    const gripTimer = window.setTimeout(() => this.hands.chosen || this.grip(press), gripDelay);
    const press: Press = { byTouch, start, hold, offset, travelled: 0, finger: null, gripTimer };
    this.presses.set(event.pointerId, press);
    this.hands.point(hold);
  }

  private grip(press: Press): void {
    if (press.hold && press.finger === null) {
      press.finger = this.hands.grab(press.hold);
      press.hold = press.finger === null ? null : press.hold;
    }
  }

  private move(event: PointerEvent): void {
    const at = { x: event.clientX, y: event.clientY };
    const press = this.presses.get(event.pointerId);
    if (!press) {
      this.hands.point(this.pick(at, false));
      this.view.element.style.cursor = this.hands.pointedAt ? 'grab' : '';
      return;
    }

    press.travelled = Math.max(press.travelled, distance(press.start, at));
    if (press.travelled <= tapSlop) {
      return;
    }
    this.grip(press);
    if (press.finger !== null) {
      const offset = heldOffset(press.offset, press.travelled, press.byTouch, innerHeight - at.y);
      this.hands.drag(press.finger, this.view.toBoard(at.x + offset.x, at.y + offset.y));
      this.view.element.style.cursor = 'grabbing';
    }
  }

  private lift(id: number, byPlayer: boolean): void {
    const press = this.presses.get(id);
    if (!press) {
      return;
    }
    this.presses.delete(id);
    clearTimeout(press.gripTimer);
    this.hands.point(null);
    this.view.element.style.cursor = '';

    if (press.finger !== null) {
      this.hands.release(press.finger);
    }
    if (!this.down) {
      if (byPlayer && press.travelled <= tapSlop && this.hands.enabled) {
        this.tap(press);
      }
      this.onAllUp();
    }
  }

  private tap({ hold, start }: Press): void {
    const { chosen, game, info, shakeOnArrival } = this.hands;
    const at = this.view.toBoard(start.x, start.y);
    const isOn = (thing: Hold): boolean => distance(whereIs(game, info, thing), at) < 4;

    if (chosen && isOn(chosen)) {
      this.hands.choose(null);
    } else if (chosen && !(hold && hold.node >= 0 && isOn(hold))) {
      this.hands.perform({ hold: chosen, path: [[at.x, at.y]], shake: shakeOnArrival });
    } else if (hold) {
      playSound('grab');
      this.hands.choose(hold, { byTap: true });
    }
  }
}
