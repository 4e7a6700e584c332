import type { LevelInfo } from 'tangle-rules';
import { paintDecor } from '../draw/decor';
import { boardHeight, boardWidth, scatter } from '../draw/geometry';
import { stroke } from '../draw/rope';
import { hem } from '../draw/view';
import { isDark } from '../shell/settings';
import { themeColour } from '../shell/theme';

type Pen = CanvasRenderingContext2D;

const weaveSize = 128; // pixels across the tile
const weaveSpan = 26; // board units that it covers

/** The board's outline, grown by `margin` units on every side. */
export function outline(margin: number): Path2D {
  const path = new Path2D();
  path.roundRect(-margin, -margin, boardWidth + 2 * margin, boardHeight + 2 * margin, 2.5 + margin);
  return path;
}

/** Light and dark slubs, which make a flat colour look like dyed linen. */
function weave(pen: Pen): CanvasPattern {
  const tile = document.createElement('canvas');
  tile.width = tile.height = weaveSize;
  const loom = tile.getContext('2d')!;

  for (let thread = 0; thread < 900; thread++) {
    const along = Math.floor(weaveSize * scatter(thread + 0.1));
    const across = 2 * Math.floor((weaveSize / 2) * scatter(thread + 0.2));
    const length = 6 + 26 * scatter(thread + 0.3);
    loom.fillStyle = thread % 3 ? '#ffffff0f' : '#3a200810';
    for (const start of [along, along - weaveSize]) {
      if (thread % 2) {
        loom.fillRect(start, across, length, 1);
      } else {
        loom.fillRect(across, start, 1, length);
      }
    }
  }
  const pattern = pen.createPattern(tile, 'repeat')!;
  pattern.setTransform(new DOMMatrix().scale(weaveSpan / weaveSize));
  return pattern;
}

let woven: CanvasPattern | undefined;

/** All of a picture that lies behind its ropes. Paint it first, on a clear canvas. */
export function paintSheet(pen: Pen, info: LevelInfo): void {
  // Pictures are coloured for paper, so at night they land on a sheet of it, in lamplight.
  if (isDark()) {
    pen.fillStyle = themeColour('paper');
    pen.fill(outline(hem));
    pen.setLineDash([1.2, 1.4]);
    stroke(pen, outline(1.1), '#b5a27c', 0.4);
    pen.setLineDash([]);
  }

  pen.save();
  pen.clip(outline(0));
  paintDecor(pen, info.decor, false);
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = woven ??= weave(pen);
  pen.fillRect(0, 0, boardWidth, boardHeight);
  pen.restore();

  if (isDark()) {
    pen.fillStyle = '#5a38081a';
    pen.fill(outline(hem));
  }
}
