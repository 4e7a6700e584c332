import type { Brush } from '../brush';
import type { Dye } from '../dye';
import { pitch } from '../lay';
import type { RopeLook, Stretch } from '../rope';
import type { Sprite } from '../sprite';

/** Texels to a row. */
export const rowLength = 128;

/** Opacity is stored in so many steps. */
export const opacities = 256;

/**
 * A frame's ropes and stamps, as a texture of floats for the shaders to read.
 *
 * A rope's point is x, y, the twist, and twice the rope's number plus 1 if it is lit. A texel that ends
 * in -1 lies before and after each rope. A stamp is x, y, its reach, and its sprite's number times
 * `opacities` plus its opacity.
 */
export class Batch implements Brush {
  texels = new Float32Array(4 * rowLength);
  /** How many texels are in use, and how many of them are the ropes'. */
  count = 0;
  ropeTexels = 0;

  ropeWidth = 1;
  readonly dyes: Dye[] = [];
  readonly sprites: Sprite[] = [];
  /** Set when anything but the values of the texels has changed. */
  stale = true;

  private ropes = 0;

  clear(): void {
    this.count = this.ropeTexels = this.ropes = 0;
    this.add(0, 0, 0, -1);
  }

  rope(points: Float32Array, { first, count }: Stretch, dye: Dye, width: number, look: RopeLook): number {
    if (this.dyes[this.ropes] !== dye || this.ropeWidth !== width) {
      this.dyes[this.ropes] = dye;
      this.ropeWidth = width;
      this.stale = true;
    }
    const label = 2 * this.ropes++ + (look.lit ? 1 : 0);
    let twist = look.twist ?? 0;

    for (let i = 2 * first, before = i; i < 2 * (first + count); before = i, i += 2) {
      const dx = points[i] - points[before];
      const dy = points[i + 1] - points[before + 1];
      twist += Math.sqrt(dx * dx + dy * dy) / (pitch * width);
      this.add(points[i], points[i + 1], twist, label);
    }
    this.add(0, 0, 0, -1);
    this.ropeTexels = this.count;
    return twist;
  }

  stamp(sprite: Sprite, x: number, y: number, scale: number, opacity = 1): void {
    let number = this.sprites.indexOf(sprite);
    if (number < 0) {
      number = this.sprites.push(sprite) - 1;
      this.stale = true;
    }
    this.add(x, y, scale * sprite.reach, number * opacities + Math.round(opacity * (opacities - 1)));
  }

  private add(x: number, y: number, z: number, w: number): void {
    const at = 4 * this.count++;
    if (at === this.texels.length) {
      this.grow();
    }
    const { texels } = this;
    texels[at] = x;
    texels[at + 1] = y;
    texels[at + 2] = z;
    texels[at + 3] = w;
  }

  private grow(): void {
    const larger = new Float32Array(2 * this.texels.length);
    larger.set(this.texels);
    this.texels = larger;
    this.stale = true;
  }
}
