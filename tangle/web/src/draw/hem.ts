import { boardHeight, boardWidth, during, turn } from './geometry';
import { stroke } from './rope';

/** Board units of cloth beyond the board's edge, so that a rope which lies there is drawn whole. */
export const hem = 2.5;

/** Where view.css puts the running stitch: board units beyond the edge, and its corners' radius. */
const stitchMargin = 0.45;
const stitchCorner = 2.5 + stitchMargin;

/** The board's outline, grown by `margin` units on every side. */
export function outline(margin: number): Path2D {
  const path = new Path2D();
  path.roundRect(-margin, -margin, boardWidth + 2 * margin, boardHeight + 2 * margin, 2.5 + margin);
  return path;
}

/** A gold thread that has run `share` of the way round the hem: a clear board is about to win. */
export function paintHem(pen: CanvasRenderingContext2D, share: number): void {
  // A rope that only swings clear for a moment starts nothing.
  const shown = during(share, 0.25, 1);
  if (shown > 0) {
    const length = 2 * (boardWidth + boardHeight + 4 * stitchMargin) + (turn - 8) * stitchCorner;
    pen.lineCap = 'round';
    pen.setLineDash([(shown * length) / 2, ((1 - shown) * length) / 2]);
    stroke(pen, outline(stitchMargin), '#e3ac3b', 1);
    pen.setLineDash([]);
  }
}
