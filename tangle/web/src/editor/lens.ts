import { boardHeight, boardWidth, clamp, type Place } from '../draw/geometry';

export const greatestZoom = 6;

/** The part of the board that fills the cloth. A spot is where a place would be without any zoom. */
export class Lens {
  zoom = 1;

  /** The place that is shown at the top left. */
  private corner: Place = { x: 0, y: 0 };

  placeAt(spot: Place): Place {
    return { x: this.corner.x + spot.x / this.zoom, y: this.corner.y + spot.y / this.zoom };
  }

  /** Shows `place` at `spot`, as nearly as the board's edges allow. */
  hold(place: Place, spot: Place, zoom = this.zoom): void {
    this.zoom = clamp(zoom, 1, greatestZoom);
    const hidden = 1 - 1 / this.zoom;
    this.corner = {
      x: clamp(place.x - spot.x / this.zoom, 0, hidden * boardWidth),
      y: clamp(place.y - spot.y / this.zoom, 0, hidden * boardHeight),
    };
  }

  magnify(factor: number, spot: Place = { x: boardWidth / 2, y: boardHeight / 2 }): void {
    this.hold(this.placeAt(spot), spot, this.zoom * factor);
  }

  /** Moves just far enough to show a place. */
  bringIn(place: Place): void {
    const margin = 8;
    this.hold(place, {
      x: clamp((place.x - this.corner.x) * this.zoom, margin, boardWidth - margin),
      y: clamp((place.y - this.corner.y) * this.zoom, margin, boardHeight - margin),
    });
  }

  applyTo(pen: CanvasRenderingContext2D): void {
    pen.scale(this.zoom, this.zoom);
    pen.translate(-this.corner.x, -this.corner.y);
  }
}
