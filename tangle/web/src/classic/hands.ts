import type { Classic } from 'tangle-rules';
import { distance, placeAt, type Place } from '../draw/geometry';
import { playSound, vibrate } from '../shell/sound';
import type { Camera } from './camera';

/** What the pointer and the keyboard share: the points that are held, and the one that is chosen. */
export class Hands {
  readonly held = new Set<number>();
  /** Chosen by a tap or by the arrow keys. */
  chosen: number | null = null;
  /** Under the mouse. */
  hovered: number | null = null;
  /** False after the win. */
  enabled = true;

  constructor(
    public game: Classic,
    readonly camera: Camera,
    private readonly on: { look(): void; move(): void },
  ) {}

  get count(): number {
    return this.game.points().length / 2;
  }

  screenPlace(point: number): Place {
    return this.camera.toScreen(placeAt(this.game.points(), point));
  }

  /** The nearest free point within `reach` pixels of a place on the screen. */
  pick(at: Place, reach: number): number | null {
    let nearest = null;
    for (let point = 0; this.enabled && point < this.count; point++) {
      const gap = distance(this.screenPlace(point), at);
      if (gap < reach && !this.held.has(point)) {
        reach = gap;
        nearest = point;
      }
    }
    return nearest;
  }

  choose(point: number | null): void {
    this.chosen = point;
    this.on.look();
  }

  hover(point: number | null): void {
    if (point !== this.hovered) {
      this.hovered = point;
      this.on.look();
    }
  }

  /** Holds a point, and carries it to a place on the screen. */
  carry(point: number, to: Place): void {
    if (!this.held.has(point)) {
      this.held.add(point);
      this.chosen = this.hovered = null;
      playSound('grab');
      vibrate(6);
    }
    const { x, y } = this.camera.toTable(to);
    this.game.carry(point, x, y);
    this.on.move();
  }

  release(point: number): void {
    if (this.held.delete(point)) {
      this.game.release(point);
      playSound('drop');
      this.on.move();
    }
  }

  putBack(point: number): void {
    this.game.putBack(point);
    this.release(point);
  }
}
