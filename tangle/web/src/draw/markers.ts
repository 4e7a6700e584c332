import { isDark } from '../shell/settings';
import { during, lerp, turn, type Place } from './geometry';

/** Numbers to a marker in `Game.markers()`: its id, x, y, and what crosses there. */
export const markerStride = 6;

/** Board units along a marker's side: enough to show which rope is on top, but less in a crowd. */
const markerSide = 4.1;
const crowdedSide = 2.6;

/**
 * Strokes a sign in ink with a pale edge, or the reverse at night, so that it shows on any rope. With
 * no `shape` it strokes the pen's own path.
 */
export function paintSign(
  pen: CanvasRenderingContext2D,
  shape: Path2D | null,
  width = 0.55,
  ink?: string,
): void {
  const stroke = (): void => (shape ? pen.stroke(shape) : pen.stroke());
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = isDark() ? '#111827d0' : '#fffaf0e0';
  pen.lineWidth = width + 0.55;
  stroke();
  pen.strokeStyle = ink ?? (isDark() ? '#fff6e3' : '#2b1f18');
  pen.lineWidth = width;
  stroke();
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
  sizeOf: (index: number) => number,
): void {
  const count = markers.length / markerStride;
  const crowding = during(count, 12, 48);

  // To a pen that is turned, a diamond is a square, which takes one call.
  pen.save();
  pen.rotate(turn / 8);
  pen.beginPath();
  for (let index = 0; index < count; index++) {
    const x = markers[index * markerStride + 1];
    const y = markers[index * markerStride + 2];
    const underNode = markers[index * markerStride + 5] >= 0;
    const side = sizeOf(index) * (underNode ? 1.7 * markerSide : lerp(markerSide, crowdedSide, crowding));
    pen.rect((x + y) * Math.SQRT1_2 - side / 2, (y - x) * Math.SQRT1_2 - side / 2, side, side);
  }
  paintSign(pen, null, lerp(0.54, 0.36, crowding));
  pen.restore();
}
