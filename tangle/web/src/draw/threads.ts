// Ropes are painted in order, each over those before it. Where one is threaded through a coil, the
// earlier rope is on top, and a short piece of it is painted again.
import type { LevelInfo } from 'tangle-rules';
import type { Brush } from './brush';
import { bare, type Dye } from './dye';
import { distance, placeAt, type Place } from './geometry';
import { pitch } from './lay';
import { markerStride } from './markers';
import type { Stretch } from './rope';

/** Points of a curve on each side of the crossing, which are enough to cover the other rope's margin. */
const reach = 2;

function nearestPoint(points: Float32Array, { first, count }: Stretch, place: Place): number {
  let nearest = first;
  for (let point = first + 1; point < first + count; point++) {
    if (distance(placeAt(points, point), place) < distance(placeAt(points, nearest), place)) {
      nearest = point;
    }
  }
  return nearest;
}

export function paintThreads(
  brush: Brush,
  { spans }: LevelInfo,
  points: Float32Array,
  markers: Float32Array,
  dyes: Dye[],
  width: number,
): void {
  for (let at = 0; at < markers.length; at += markerStride) {
    const above = markers[at + 4];
    if (above < 0 || above >= markers[at + 3]) {
      continue;
    }
    const span = spans[above];
    const middle = nearestPoint(points, span, { x: markers[at + 1], y: markers[at + 2] });
    const first = Math.max(span.first, middle - reach);
    const count = Math.min(span.first + span.count, middle + reach + 1) - first;

    let twist = 0;
    for (let point = span.first; point < first; point++) {
      twist += distance(placeAt(points, point), placeAt(points, point + 1)) / (pitch * width);
    }
    brush.rope(points, { first, count }, bare(dyes[above]), width, { twist, endsShow: false });
  }
}
