import type { Hands } from './hands';
import { views } from './saves';

/** Keeps a game's pan and zoom through a resize, a restart and a reload. */
export class Framing {
  /** The view as it is stored, or undefined until the board has a size. */
  private stored: string | undefined;

  constructor(
    private readonly hands: Hands,
    private readonly id: string,
  ) {}

  /** Call it when the window or the whole layout has changed. */
  follow(): void {
    const { camera, game } = this.hands;
    if (this.stored === undefined) {
      const view = views.read(this.id);
      this.stored = JSON.stringify(view ?? null);
      if (view) {
        camera.choose(view);
      } else {
        camera.fit(game.points());
      }
      return;
    }

    // A view that the player chose stays, unless it shows nothing at all.
    const shown = this.hands.screenPlaces().map((place) => camera.shows(place));
    if (!(camera.chosenView ? shown.some(Boolean) : shown.every(Boolean))) {
      camera.fit(game.points());
    }
  }

  store(): void {
    const view = this.hands.camera.chosenView;
    if (this.stored === undefined || this.stored === JSON.stringify(view)) {
      return;
    }
    this.stored = JSON.stringify(view);
    if (view) {
      views.write(view, this.id);
    } else {
      views.remove(this.id);
    }
  }
}
