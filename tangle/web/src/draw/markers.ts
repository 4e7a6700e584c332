import { isDark } from '../shell/settings';
import { turn, type Place } from './geometry';
import { stroke } from './rope';

/** Numbers to a marker in `Game.markers()`: its id, x, y, and what crosses there. */
export const markerStride = 6;

/** Board units from a marker's centre to its corners: wide enough to show which rope is on top. */
const markerReach = 2.9;

/** Strokes a sign in ink with a pale edge, or the reverse at night, so that it shows on any rope. */
export function paintSign(pen: CanvasRenderingContext2D, shape: Path2D, width = 0.55, ink?: string): void {
  pen.lineCap = pen.lineJoin = 'round';
  stroke(pen, shape, isDark() ? '#111827d0' : '#fffaf0e0', width + 0.55);
  stroke(pen, shape, ink ?? (isDark() ? '#fff6e3' : '#2b1f18'), width);
}

export function ringAround({ x, y }: Place, radius: number): Path2D {
  const ring = new Path2D();
  ring.arc(x, y, radius, 0, turn);
  return ring;
}

/** A marker is an open diamond, a shape that nothing else on the board has. */
export function paintMarkers(
  pen: CanvasRenderingContext2D,
  markers: Float32Array,
  sizeOf: (id: number) => number = () => 1,
): void {
  const diamonds = new Path2D();
  for (let i = 0; i < markers.length; i += markerStride) {
    const x = markers[i + 1];
    const y = markers[i + 2];
    const underNode = markers[i + 5] >= 0;
    const reach = markerReach * sizeOf(markers[i]) * (underNode ? 1.7 : 1);

    diamonds.moveTo(x, y - reach);
    diamonds.lineTo(x + reach, y);
    diamonds.lineTo(x, y + reach);
    diamonds.lineTo(x - reach, y);
    diamonds.closePath();
  }
  paintSign(pen, diamonds, 0.54);
}
