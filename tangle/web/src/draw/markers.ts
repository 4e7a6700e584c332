import { isDark } from '../shell/settings';
import type { Brush } from './brush';
import { during, lerp, turn, type Place } from './geometry';
import { spriteMaker, type Sprite, type SpritePen } from './sprite';

/** Numbers to a marker in `Frame.markers`: its id, x, y, and what crosses there. */
export const markerStride = 6;

/** Board units along a marker's side: enough to show which rope is on top, or to go round a node. */
const markerSide = 4.1;
const nodeMarkerSide = 7;

/** In a crowd, a marker shrinks to this share of its size. */
const crowdedSize = 0.64;

/**
 * Strokes a sign in ink with a pale edge, or the reverse at night, so that it shows on any rope. With
 * no `shape` it strokes the pen's own path.
 */
export function paintSign(
  pen: CanvasRenderingContext2D | SpritePen,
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
function diamond(side: number): (dark: boolean) => Sprite {
  // `paintSign` follows the theme, so each theme has its own sprite.
  return spriteMaker(side * Math.SQRT1_2 + 1, (pen) => {
    pen.rotate(turn / 8);
    pen.rect(-side / 2, -side / 2, side, side);
    paintSign(pen, null);
  });
}

const ropeMarker = diamond(markerSide);
const nodeMarker = diamond(nodeMarkerSide);

export function paintMarkers(brush: Brush, markers: Float32Array, sizeOf: (index: number) => number): void {
  const count = markers.length / markerStride;
  const crowded = lerp(1, crowdedSize, during(count, 12, 48));
  const dark = isDark();

  for (let index = 0, at = 0; index < count; index++, at += markerStride) {
    const underNode = markers[at + 5] >= 0;
    const sprite = underNode ? nodeMarker(dark) : ropeMarker(dark);
    brush.stamp(sprite, markers[at + 1], markers[at + 2], sizeOf(index) * (underNode ? 1 : crowded));
  }
}
