import type { Place } from '../draw/geometry';

/** CSS pixels round a thing within which a press takes it: a target of 48 for a finger. */
export const touchReach = 24;

/** A press is a tap until it has moved this many pixels. */
export const tapSlop = 6;

export interface Contact {
  byTouch: boolean;
  start: Place;
  /** From the pointer to the thing under it, in pixels, when it was pressed. */
  offset: Place;
  /** The farthest that it has been from its start. */
  travelled: number;
}

/** Follows each mouse, pen and finger from its press until it lifts or the system takes it away. */
export abstract class Glass<Press extends Contact> {
  protected readonly presses = new Map<number, Press>();

  constructor(protected readonly surface: HTMLElement) {
    surface.addEventListener('pointerdown', (event) => this.press(event));
    surface.addEventListener('pointermove', (event) => this.move(event));
    surface.addEventListener('pointerup', (event) => this.end(event.pointerId, true));
    surface.addEventListener('pointercancel', (event) => this.end(event.pointerId, false));
    surface.addEventListener('lostpointercapture', (event) => this.end(event.pointerId, false));
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  /** Whether anything is on the glass, even if it holds nothing. */
  get down(): boolean {
    return this.presses.size > 0;
  }

  /** Leaves each held thing where it is now. */
  letGo(): void {
    [...this.presses.keys()].forEach((id) => this.end(id, false));
  }

  protected abstract press(event: PointerEvent): void;
  protected abstract move(event: PointerEvent): void;
  /** `tapped` is true if the player has lifted the only finger, close to where it came down. */
  protected abstract lift(press: Press, tapped: boolean): void;

  private end(id: number, byPlayer: boolean): void {
    const press = this.presses.get(id);
    if (press) {
      this.presses.delete(id);
      this.surface.style.cursor = '';
      this.lift(press, byPlayer && press.travelled <= tapSlop && !this.down);
    }
  }
}
