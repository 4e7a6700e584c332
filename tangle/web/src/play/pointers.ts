import type { Finger, Hold } from 'tangle-rules';
import { distance, type Place } from '../draw/geometry';
import type { BoardView } from '../draw/view';
import { playSound } from '../shell/sound';
import { Glass, tapSlop, touchReach, type Contact } from '../tabletop/glass';
import { heldOffset } from '../tabletop/lift';
import type { Hands } from './hands';
import { whereIs } from './holds';

/** CSS pixels round a thing within which the mouse takes it. */
const mouseReach = 14;

/** A press that is held for this many milliseconds grips, without a drag. */
const gripDelay = 250;

interface Press extends Contact {
  hold: Hold | null;
  finger: Finger | null;
  gripTimer: number;
  /** The window's corner on the board, and its height: asking in each move could force a layout. */
  corner: Place;
  windowHeight: number;
}

/** Mouse, pen and touch: drag a thing, or tap it and then tap where it should go. */
export class Pointers extends Glass<Press> {
  constructor(
    private readonly view: BoardView,
    private readonly hands: Hands,
    private readonly onAllUp: () => void,
    signal: AbortSignal,
  ) {
    super(view.element);
    view.element.addEventListener('pointerleave', () => hands.point(null));
    signal.addEventListener('abort', () => this.presses.forEach((press) => clearTimeout(press.gripTimer)));
  }

  private pick({ x, y }: Place, byTouch: boolean): Hold | null {
    const at = this.view.toBoard(x, y);
    const reach = Math.max(4, (byTouch ? touchReach : mouseReach) / this.view.scale);
    return this.hands.enabled ? this.hands.game.pick(at.x, at.y, reach) : null;
  }

  protected press(event: PointerEvent): void {
    if (event.button !== 0) {
      return;
    }
    this.surface.setPointerCapture(event.pointerId);

    const start = { x: event.clientX, y: event.clientY };
    const byTouch = event.pointerType === 'touch';
    const hold = this.pick(start, byTouch);
    const at = this.view.toBoard(start.x, start.y);
    const thing = hold ?? at;
    const offset = { x: (thing.x - at.x) * this.view.scale, y: (thing.y - at.y) * this.view.scale };

    const gripTimer = window.setTimeout(() => this.hands.chosen || this.grip(press), gripDelay);
    const corner = { x: at.x - start.x / this.view.scale, y: at.y - start.y / this.view.scale };
    const press: Press = {
      byTouch,
      start,
      hold,
      offset,
      travelled: 0,
      finger: null,
      gripTimer,
      corner,
      windowHeight: innerHeight,
    };
    this.presses.set(event.pointerId, press);
    this.hands.point(hold);
  }

  private grip(press: Press): void {
    if (press.hold && press.finger === null) {
      press.finger = this.hands.grab(press.hold);
      press.hold = press.finger === null ? null : press.hold;
      this.surface.style.cursor = press.hold ? 'grabbing' : '';
    }
  }

  protected move(event: PointerEvent): void {
    const at = { x: event.clientX, y: event.clientY };
    const press = this.presses.get(event.pointerId);
    if (!press) {
      this.hands.point(this.pick(at, false));
      this.surface.style.cursor = this.hands.pointedAt ? 'grab' : '';
      return;
    }

    press.travelled = Math.max(press.travelled, distance(press.start, at));
    if (press.travelled <= tapSlop) {
      return;
    }
    this.grip(press);
    if (press.finger !== null) {
      const { corner } = press;
      const { scale } = this.view;
      const offset = heldOffset(press.offset, press.travelled, press.byTouch, press.windowHeight - at.y);
      this.hands.drag(press.finger, {
        x: corner.x + (at.x + offset.x) / scale,
        y: corner.y + (at.y + offset.y) / scale,
      });
    }
  }

  protected lift(press: Press, tapped: boolean): void {
    clearTimeout(press.gripTimer);
    this.hands.point(null);

    if (press.finger !== null) {
      this.hands.release(press.finger);
    }
    if (tapped && this.hands.enabled) {
      this.tap(press);
    }
    if (!this.down) {
      this.onAllUp();
    }
  }

  private tap({ hold, start }: Press): void {
    const { chosen, game, shakeOnArrival } = this.hands;
    const at = this.view.toBoard(start.x, start.y);
    const isOn = (thing: Hold): boolean => distance(whereIs(game, thing), at) < 4;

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
