import type { LevelInfo } from 'tangle-rules';
import { isDark } from '../shell/settings';
import { dye, type Dye } from './dye';
import { placeAt } from './geometry';
import { paintNode } from './hardware';
import { centreLine, paintRope, stroke } from './rope';

/** Ropes are drawn this many times as wide as they collide, so that the twist shows on a phone. */
export const ropeBoldness = 1.5;

export interface BoardLook {
  /** One for each span, from `dyeSpans`. */
  dyes?: Dye[];
  /** The spans to light up. */
  lit?: (span: number) => boolean;
  /** A factor on a node's radius. */
  nodeSize?: (node: number) => number;
  /** Painted over the ropes and under the nodes. */
  between?: () => void;
}

export function dyeSpans(info: LevelInfo, night = Number(isDark())): Dye[] {
  return info.spans.map((span) => dye(span.colour, night, span.rope));
}

/** Paints the ropes, each over those before it, and then the nodes. The pen is in board units. */
export function paintBoard(
  pen: CanvasRenderingContext2D,
  info: LevelInfo,
  points: Float32Array,
  nodes: Float32Array,
  { dyes = dyeSpans(info), lit, nodeSize, between }: BoardLook = {},
): void {
  const width = info.ropeWidth * ropeBoldness;
  let twist = 0;

  info.spans.forEach((span, index) => {
    if (lit?.(index)) {
      pen.lineCap = pen.lineJoin = 'round';
      pen.globalAlpha = 0.3;
      stroke(pen, centreLine(points, span), dyes[index].strand, 2.5 * width);
      pen.globalAlpha = 1;
    }
    const runsThrough = info.nodes[span.from].kind === 'ring' && info.spans[index - 1]?.rope === span.rope;
    twist = paintRope(pen, points, span, dyes[index], width, runsThrough ? twist : 0);
  });

  between?.();
  info.nodes.forEach((node, index) => {
    paintNode(pen, node.kind, placeAt(nodes, index), node.radius * (nodeSize?.(index) ?? 1));
  });
}
