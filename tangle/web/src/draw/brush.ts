import type { Dye } from './dye';
import { paintRope, type RopeLook, type Stretch } from './rope';
import { stampWith, type Sprite } from './sprite';

/** Paints what every frame of a board has: its ropes first, and then sprites over them. */
export interface Brush {
  /** As `paintRope`. All the ropes of a frame have one width. */
  rope(points: Float32Array, stretch: Stretch, dye: Dye, width: number, look: RopeLook): number;
  stamp(sprite: Sprite, x: number, y: number, scale: number, opacity?: number): void;
}

/** Segments that are too few to make a whole coil. */
const shortStretch = 8;

/** A single stroke cannot lie over itself, so a coiled rope is painted in short stretches. */
function paintCoiled(
  pen: CanvasRenderingContext2D,
  points: Float32Array,
  { first, count }: Stretch,
  dye: Dye,
  width: number,
  { twist = 0, lit }: RopeLook,
): number {
  for (let done = 0; done < count - 1; done += shortStretch) {
    const stretch = { first: first + done, count: Math.min(shortStretch + 1, count - done) };
    twist = paintRope(pen, points, stretch, dye, width, { twist, lit, endsShow: false });
  }
  return twist;
}

export function brushOf(pen: CanvasRenderingContext2D): Brush {
  pen.lineCap = 'butt';
  pen.lineJoin = 'round';
  return {
    rope: (points, stretch, dye, width, look) =>
      (look.coiled ? paintCoiled : paintRope)(pen, points, stretch, dye, width, look),
    stamp(sprite, x, y, scale, opacity = 1) {
      pen.globalAlpha = opacity;
      stampWith(pen, sprite, x, y, scale);
      pen.globalAlpha = 1;
    },
  };
}
