import { isDark } from '../shell/settings';
import type { Brush } from './brush';
import { clamp, distance, turn, type Place } from './geometry';
import { spriteMaker, type Sprite, type SpritePen } from './sprite';

/** Numbers to a marker in `Frame.markers`: its id, x, y, and what crosses there. */
export const markerStride = 6;

/** Board units along a marker's side: enough to show which rope is on top, or to go round a node. */
const markerSide = 4.1;
const nodeMarkerSide = 7;

/** In a crowd, markers shrink so as not to overlap, but to no less than this share of their size. */
const crowdedSize = 0.5;

/** With more markers than this, one stands for all within so many units, or they would hide the ropes. */
const mostShown = 30;
const clumpReach = 9;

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

/** How far the nearest other marker is, across plus down: the widest that two diamonds can be there. */
function roomAt(markers: Float32Array, at: number): number {
  let room = Infinity;
  for (let other = 0; other < markers.length; other += markerStride) {
    if (other !== at) {
      const across = Math.abs(markers[other + 1] - markers[at + 1]);
      room = Math.min(room, across + Math.abs(markers[other + 2] - markers[at + 2]));
    }
  }
  return room;
}

/** Whether a span has a coil, which is a marker where it crosses itself. */
export function isCoiled(markers: Float32Array, span: number): boolean {
  for (let at = 0; at < markers.length; at += markerStride) {
    if (markers[at + 3] === span && markers[at + 4] === span) {
      return true;
    }
  }
  return false;
}

/** One marker for each clump. Older ones come first, so that the choice does not flicker. */
function paintClumps(brush: Brush, markers: Float32Array): void {
  const shown: Place[] = [];
  for (let at = 0; at < markers.length; at += markerStride) {
    const place = { x: markers[at + 1], y: markers[at + 2] };
    if (shown.every((other) => distance(place, other) > clumpReach)) {
      shown.push(place);
      brush.stamp(ropeMarker(isDark()), place.x, place.y, 0.8);
    }
  }
}

export function paintMarkers(brush: Brush, markers: Float32Array, sizeOf: (index: number) => number): void {
  const count = markers.length / markerStride;
  const dark = isDark();
  if (count > mostShown) {
    paintClumps(brush, markers);
    return;
  }

  for (let index = 0, at = 0; index < count; index++, at += markerStride) {
    const underNode = markers[at + 5] >= 0;
    const diagonal = Math.SQRT2 * (underNode ? nodeMarkerSide : markerSide);
    const crowded = clamp(roomAt(markers, at) / diagonal, crowdedSize, 1);
    const sprite = underNode ? nodeMarker(dark) : ropeMarker(dark);
    brush.stamp(sprite, markers[at + 1], markers[at + 2], sizeOf(index) * crowded);
  }
}
