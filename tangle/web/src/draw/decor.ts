import type { LevelInfo } from 'tangle-rules';

export type Decor = LevelInfo['decor'][number];

const shapes = new WeakMap<Decor, Path2D>();

/** Paints the fills and details of a picture: those in front of the ropes, or those behind. */
export function paintDecor(pen: CanvasRenderingContext2D, decor: Decor[], front: boolean): void {
  pen.lineCap = pen.lineJoin = 'round';

  for (const piece of decor.filter((piece) => piece.front === front)) {
    const shape = shapes.get(piece) ?? new Path2D(piece.path);
    shapes.set(piece, shape);
    if (piece.fill) {
      pen.fillStyle = piece.fill;
      pen.fill(shape);
    }
    if (piece.stroke) {
      pen.strokeStyle = piece.stroke;
      pen.lineWidth = piece.width;
      pen.stroke(shape);
    }
  }
}
