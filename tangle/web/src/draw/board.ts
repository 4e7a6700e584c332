import type { LevelInfo } from 'tangle-rules';
import { isDark } from '../shell/settings';
import type { Brush } from './brush';
import { dye, type Dye } from './dye';
import { nodeSprite } from './hardware';
import { paintThreads } from './threads';
import { paintWindings } from './windings';

/** Ropes are drawn this many times as wide as they collide, so that the twist shows on a phone. */
export const ropeBoldness = 1.5;

export interface BoardLook {
  /** One for each span, from `dyeSpans`. */
  dyes?: Dye[];
  /** The spans to light up. */
  lit?: (span: number) => boolean;
  /** The spans that have coils. */
  coiled?: (span: number) => boolean;
  /** `Frame.markers`, which say where a rope is threaded through a coil. */
  markers?: Float32Array;
  /** `Frame.wound`. */
  wound?: Float32Array;
  /** A factor on a node's radius. */
  nodeSize?: (node: number) => number;
  /** Painted over the ropes and under the nodes. */
  between?: () => void;
}

export function dyeSpans(info: LevelInfo, night = Number(isDark())): Dye[] {
  return info.spans.map((span) => dye(span.colour, night, span.rope));
}

/** Paints the ropes, each over those before it, and then the nodes. */
export function paintBoard(
  brush: Brush,
  info: LevelInfo,
  points: Float32Array,
  nodes: Float32Array,
  { dyes = dyeSpans(info), lit, coiled, markers, wound, nodeSize, between }: BoardLook = {},
): void {
  const width = info.ropeWidth * ropeBoldness;
  const { spans } = info;
  let twist = 0;

  for (let index = 0; index < spans.length; index++) {
    const span = spans[index];
    const fromRing = info.nodes[span.from].kind === 'ring';
    const runsThrough = fromRing && spans[index - 1]?.rope === span.rope;
    const look = {
      twist: runsThrough ? twist : 0,
      lit: lit?.(index),
      coiled: coiled?.(index),
      endsShow: fromRing || info.nodes[span.to].kind === 'ring',
    };
    twist = brush.rope(points, span, dyes[index], width, look);
  }

  if (markers) {
    paintThreads(brush, info, points, markers, dyes, width);
  }
  if (wound) {
    paintWindings(brush, info, points, wound, dyes, width);
  }

  between?.();
  for (let index = 0; index < info.nodes.length; index++) {
    const { kind, radius } = info.nodes[index];
    brush.stamp(nodeSprite(kind), nodes[2 * index], nodes[2 * index + 1], radius * (nodeSize?.(index) ?? 1));
  }
}
