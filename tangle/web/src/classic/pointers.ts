import { distance, type Place } from '../draw/geometry';
import { Glass, tapSlop, touchReach, type Contact } from '../tabletop/glass';
import { heldOffset } from '../tabletop/lift';
import type { Hands } from './hands';
import { pointRadius } from './painter';
import { reachAmong } from './reach';

/** CSS pixels round a point within which the mouse takes it. */
const mouseReach = 16;

/** Points are a crowd where they leave a press less reach than this, in CSS pixels. */
const crowdedReach = 14;

/** Milliseconds. In a crowd, a finger that rests this long takes the nearest point, and a quicker one pans. */
const restTime = 200;

/** Two fingers came down together if the first has had fewer milliseconds, and slid fewer CSS pixels. */
const togetherTime = 300;
const togetherSlide = 40;

/** The wheel doubles the scale in this many pixels. A trackpad's pinch reports far fewer. */
const wheelDoubling = 400;
const pinchDoubling = 70;
const pixelsPerLine = 30;

interface Press extends Contact {
  at: Place;
  /** The point under it, or null if it moves the table. */
  point: number | null;
  /** When it came down, in milliseconds. */
  time: number;
  /** Whether there are so many points round it that it could be near one by chance. */
  crowded: boolean;
  /** Whether it is nonetheless right on its point. */
  exact: boolean;
}

function between(a: Place, b: Place): Place {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Mouse, pen and touch: drag a point, or tap it and then its new place; drag or pinch the table. */
export class Pointers extends Glass<Press> {
  constructor(
    surface: HTMLElement,
    private readonly hands: Hands,
    private readonly wake: () => void,
  ) {
    super(surface);
    surface.addEventListener('pointerleave', () => hands.hover(null));
    surface.addEventListener('wheel', (event) => this.roll(event), { passive: false });

    // Otherwise Chromium flings after a quick drag, and spends the next tap on stopping the fling.
    surface.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  }

  private placeOf({ clientX, clientY }: MouseEvent): Place {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  protected press(event: PointerEvent): void {
    if (event.button > 1) {
      return;
    }
    this.surface.setPointerCapture(event.pointerId);

    const at = this.placeOf(event);
    const byTouch = event.pointerType === 'touch';
    const most = byTouch ? touchReach : mouseReach;
    const point = event.button === 0 ? this.hands.pick(at, most) : null;
    const centre = point === null ? at : this.hands.screenPlace(point);
    const reach = this.reachAt(at, most);
    const press: Press = {
      byTouch,
      start: at,
      at,
      point,
      offset: { x: centre.x - at.x, y: centre.y - at.y },
      travelled: 0,
      time: event.timeStamp,
      crowded: reach < crowdedReach,
      exact: distance(centre, at) < reach,
    };
    this.presses.set(event.pointerId, press);

    if (this.presses.size > 1 && this.isPinch(event.timeStamp)) {
      this.beginPinch();
    } else if (byTouch) {
      const resting = (): boolean =>
        this.presses.get(event.pointerId) === press && press.travelled <= tapSlop;
      setTimeout(() => resting() && this.hands.hover(press.point), restTime);
    }
  }

  private reachAt(at: Place, most: number): number {
    const { hands } = this;
    const reach = reachAmong(hands.screenPlaces(), at, most);
    const drawn = pointRadius(hands.count, hands.camera);
    return hands.chosen !== null && hands.pick(at, most) === hands.chosen ? most : Math.max(reach, drawn);
  }

  /** Two fingers hold two points only if each is plainly on one of its own, or one was carrying already. */
  private isPinch(now: number): boolean {
    const presses = [...this.presses.values()];
    const points = presses.map(({ point }) => point);
    const doubtful =
      presses.some(({ crowded, exact }) => crowded || !exact) ||
      points.includes(null) ||
      new Set(points).size < points.length;
    const together = presses.every(
      ({ time, travelled }) => now - time < togetherTime && travelled < togetherSlide,
    );
    return doubtful && (this.hands.held.size === 0 || together);
  }

  /** The first finger of a pinch often slides a little before the second lands. What it took goes back. */
  private beginPinch(): void {
    [...this.hands.held].forEach((point) => this.hands.putBack(point));
    this.hands.hover(null);
    this.presses.forEach((press) => Object.assign(press, { point: null, travelled: Infinity }));
  }

  protected move(event: PointerEvent): void {
    const at = this.placeOf(event);
    const press = this.presses.get(event.pointerId);
    if (!press) {
      const reach = this.reachAt(at, mouseReach);
      this.hands.hover(this.hands.pick(at, reach < crowdedReach ? reach : mouseReach));
      this.surface.style.cursor = this.hands.hovered === null ? '' : 'grab';
      return;
    }

    const setsOff = press.travelled <= tapSlop;
    press.travelled = Math.max(press.travelled, distance(press.start, at));
    if (press.travelled <= tapSlop) {
      return;
    }
    const rested = press.byTouch && event.timeStamp - press.time >= restTime;
    if (setsOff && press.crowded && !press.exact && !rested) {
      press.point = null;
      this.hands.hover(null);
    }
    if (press.point === null) {
      this.moveTable(press, at);
    }
    press.at = at;
    this.surface.style.cursor = 'grabbing';
    this.carryAll();
  }

  private moveTable(press: Press, to: Place): void {
    const other = [...this.presses.values()].find((each) => each !== press && each.point === null);
    if (other) {
      const factor = Math.max(1, distance(to, other.at)) / Math.max(1, distance(press.at, other.at));
      this.hands.camera.shift(between(press.at, other.at), between(to, other.at), factor);
    } else {
      this.hands.camera.shift(press.at, to);
    }
  }

  /** Held points stay with their fingers, also while the table moves under them. */
  private carryAll(): void {
    for (const { point, at, offset, travelled, byTouch } of this.presses.values()) {
      if (point !== null && travelled > tapSlop) {
        const { x, y } = heldOffset(offset, travelled, byTouch);
        this.hands.carry(point, this.hands.camera.inView({ x: at.x + x, y: at.y + y }));
      }
    }
    this.wake();
  }

  private roll(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : pixelsPerLine);
    const doubling = event.ctrlKey && Math.abs(pixels) < pinchDoubling ? pinchDoubling : wheelDoubling;
    const at = this.placeOf(event);
    this.hands.camera.shift(at, at, 2 ** (-pixels / doubling));
    this.carryAll();
  }

  protected lift(press: Press, tapped: boolean): void {
    if (press.travelled > tapSlop && press.point !== null) {
      this.hands.release(press.point);
    } else if (tapped) {
      this.tap(press);
    }
    this.wake();
  }

  /** With a point chosen, a tap beside another point still moves it. Only one right on it does not. */
  private tap({ point, start, offset }: Press): void {
    const { hands } = this;
    const { chosen } = hands;
    const isOnPoint =
      point !== null && Math.hypot(offset.x, offset.y) < pointRadius(hands.count, hands.camera) + 3;

    if (chosen === null || isOnPoint) {
      hands.choose(point === chosen ? null : point);
    } else {
      hands.carry(chosen, start);
      hands.release(chosen);
    }
  }
}
