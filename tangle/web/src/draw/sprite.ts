/** Pixels along a sprite's side: sharp for a peg on a large, dense screen. */
export const spriteSize = 160;

/** A small picture that is painted once, and then stamped in every frame. */
export interface Sprite {
  /** Units from its centre to its edge, at a scale of 1. */
  reach: number;
  pixels: ImageData;
  bitmap: ImageBitmap;
}

export type SpritePen = OffscreenCanvasRenderingContext2D;

/** Gives a function that makes each kind of sprite when it is first asked for. */
export function spriteMaker<Kind>(
  reach: number,
  paint: (pen: SpritePen, kind: Kind) => void,
): (kind: Kind) => Sprite {
  const sprites = new Map<Kind, Sprite>();

  const make = (kind: Kind): Sprite => {
    // Kept in ordinary memory, it outlasts a lost graphics context.
    const pen = new OffscreenCanvas(spriteSize, spriteSize).getContext('2d', { willReadFrequently: true })!;
    const scale = spriteSize / reach / 2;
    pen.setTransform(scale, 0, 0, scale, spriteSize / 2, spriteSize / 2);
    pen.lineCap = 'round';
    paint(pen, kind);

    const pixels = pen.getImageData(0, 0, spriteSize, spriteSize);
    const sprite = { reach, pixels, bitmap: pen.canvas.transferToImageBitmap() };
    sprites.set(kind, sprite);
    return sprite;
  };
  return (kind) => sprites.get(kind) ?? make(kind);
}

export function stampWith(
  pen: CanvasRenderingContext2D,
  sprite: Sprite,
  x: number,
  y: number,
  scale: number,
): void {
  const reach = scale * sprite.reach;
  pen.drawImage(sprite.bitmap, x - reach, y - reach, 2 * reach, 2 * reach);
}
