// Rope that is wound round a node shows as a collar, which grows from where its span comes in.
import type { LevelInfo } from 'tangle-rules';
import type { Brush } from './brush';
import { bare, type Dye } from './dye';
import { turn } from './geometry';

/** Board units from a node's edge to the middle of the rope that is wound on it. */
const standOff = 0.7;

const piecesInATurn = 20;
const collar = new Float32Array(2 * (piecesInATurn + 1));

/** `wound` is `Frame.wound`. */
export function paintWindings(
  brush: Brush,
  { spans, nodes }: LevelInfo,
  points: Float32Array,
  wound: Float32Array,
  dyes: Dye[],
  width: number,
): void {
  wound.forEach((units, index) => {
    if (units < width / 2) {
      return;
    }
    const { first, count, from, to } = spans[index >> 1];
    const [node, end, inwards] = index % 2 ? [to, first + count - 1, -1] : [from, first, 1];
    const [x, y] = [points[2 * end], points[2 * end + 1]];
    const next = end + 2 * inwards;
    const start = Math.atan2(points[2 * next + 1] - y, points[2 * next] - x);
    const radius = nodes[node].radius + standOff;
    const turns = Math.min(1, units / (turn * radius) + 0.1);
    const pieces = Math.ceil(turns * piecesInATurn);

    for (let piece = 0; piece <= pieces; piece++) {
      const angle = start + (inwards * turn * turns * piece) / pieces;
      collar[2 * piece] = x + radius * Math.cos(angle);
      collar[2 * piece + 1] = y + radius * Math.sin(angle);
    }
    brush.rope(collar, { first: 0, count: pieces + 1 }, bare(dyes[index >> 1]), width, {});
  });
}
