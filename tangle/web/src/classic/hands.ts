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

  screenPlaces(): Place[] {
    const points = this.game.points();
    return Array.from({ length: points.length / 2 }, (_, point) =>
      this.camera.toScreen(placeAt(points, point)),
    );
  }

  /** The nearest free point within `reach` pixels of a place on the screen. */
  pick(at: Place, reach: number): number | null {
    let nearest = null;
    for (const [point, place] of this.screenPlaces().entries()) {
      const gap = distance(place, at);
      if (this.enabled && gap < reach && !this.held.has(point)) {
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

  /** Makes a whole move, to a place on the table. */
  send(point: number, to: Place): void {
    this.carry(point, this.camera.toScreen(to));
    this.release(point);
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
