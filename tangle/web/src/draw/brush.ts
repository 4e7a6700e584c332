import type { Dye } from './dye';
import { paintRope, type RopeLook, type Stretch } from './rope';
import { stampWith, type Sprite } from './sprite';

/** Paints what every frame of a board has: its ropes first, and then sprites over them. */
export interface Brush {
  /** As `paintRope`. All the ropes of a frame have one width. */
  rope(points: Float32Array, stretch: Stretch, dye: Dye, width: number, look: RopeLook): number;
  stamp(sprite: Sprite, x: number, y: number, scale: number, opacity?: number): void;
}

export function brushOf(pen: CanvasRenderingContext2D): Brush {
  pen.lineCap = 'butt';
  pen.lineJoin = 'round';
  return {
    rope: (points, stretch, dye, width, look) => paintRope(pen, points, stretch, dye, width, look),
    stamp(sprite, x, y, scale, opacity = 1) {
      pen.globalAlpha = opacity;
      stampWith(pen, sprite, x, y, scale);
      pen.globalAlpha = 1;
    },
  };
}
