import { clamp, distance, lerp, placeAt, type Place } from '../draw/geometry';

/** The radius of the starting circle, and the furthest that a point can go, in grid steps. */
export const startRadius = 100_000;
const tableReach = 10 * startRadius;

/** The least and the most of the table that the shorter side of the window shows. */
const closestView = startRadius / 25;
const widestView = 2.4 * tableReach;

/** CSS pixels left round the points by `fit`, and kept between a held point and the edge. */
const fitMargin = 34;
const edgeMargin = 16;

export interface View extends Place {
  /** Grid steps across the window's shorter side. */
  across: number;
}

/** Which part of the table the window shows. Screen places are CSS pixels from its top left. */
export class Camera {
  width = 1;
  height = 1;

  private view: View = { x: 0, y: 0, across: 2.4 * startRadius };
  private goal: View | null = null;
  private chosen = false;

  /** CSS pixels to a grid step. */
  get scale(): number {
    return Math.min(this.width, this.height) / this.view.across;
  }

  get moving(): boolean {
    return this.goal !== null;
  }

  /** The view, if the player has panned or zoomed since the last `fit`. */
  get chosenView(): View | null {
    return this.chosen ? (this.goal ?? this.view) : null;
  }

  get middle(): Place {
    return { x: this.width / 2, y: this.height / 2 };
  }

  toScreen({ x, y }: Place): Place {
    const { scale, view } = this;
    return { x: (x - view.x) * scale + this.width / 2, y: (y - view.y) * scale + this.height / 2 };
  }

  toTable({ x, y }: Place): Place {
    const { scale, view } = this;
    return { x: (x - this.width / 2) / scale + view.x, y: (y - this.height / 2) / scale + view.y };
  }

  /** Whether a screen place is in plain view. */
  shows(place: Place): boolean {
    return distance(place, this.inView(place)) < 1;
  }

  /** The nearest screen place at which a point is in plain view. */
  inView({ x, y }: Place): Place {
    return {
      x: clamp(x, edgeMargin, this.width - edgeMargin),
      y: clamp(y, edgeMargin, this.height - edgeMargin),
    };
  }

  /** Brings what is under `from` to `to`, magnified by `factor`. */
  shift(from: Place, to: Place, factor = 1): void {
    const held = this.toTable(from);
    this.goal = null;
    this.chosen = true;
    this.view.across = clamp(this.view.across / factor, closestView, widestView);

    const under = this.toTable(to);
    this.view.x = clamp(this.view.x + held.x - under.x, -tableReach, tableReach);
    this.view.y = clamp(this.view.y + held.y - under.y, -tableReach, tableReach);
  }

  /** Pans just enough to show a place on the table. */
  follow(place: Place): void {
    const onScreen = this.toScreen(place);
    if (!this.shows(onScreen)) {
      this.shift(onScreen, this.inView(onScreen));
    }
  }

  zoom(factor: number): void {
    const from = this.goal ?? this.view;
    this.choose({ ...from, across: from.across / factor });
  }

  choose(view: View): void {
    this.goal = { ...view, across: clamp(view.across, closestView, widestView) };
    this.chosen = true;
  }

  fit(points: ArrayLike<number>): void {
    const places = Array.from({ length: points.length / 2 }, (_, point) => placeAt(points, point));
    const xs = places.map(({ x }) => x);
    const ys = places.map(({ y }) => y);
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];

    const stepsPerPixel = Math.max(
      (right - left) / Math.max(1, this.width - 2 * fitMargin),
      (bottom - top) / Math.max(1, this.height - 2 * fitMargin),
    );
    const across = clamp(stepsPerPixel * Math.min(this.width, this.height), closestView, widestView);
    this.goal = { x: (left + right) / 2, y: (top + bottom) / 2, across };
    this.chosen = false;
  }

  /** Goes a share of the way to where `zoom` or `fit` sent it. */
  glide(share: number): void {
    const { view, goal } = this;
    if (!goal) {
      return;
    }
    view.x = lerp(view.x, goal.x, share);
    view.y = lerp(view.y, goal.y, share);
    view.across = lerp(view.across, goal.across, share);

    if (Math.hypot(goal.x - view.x, goal.y - view.y, goal.across - view.across) * this.scale < 0.5) {
      this.view = goal;
      this.goal = null;
    }
  }
}
