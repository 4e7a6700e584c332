import type { LevelInfo } from 'tangle-rules';
import { paintDecor, type Decor } from '../draw/decor';
import { boardHeight, boardWidth, scatter } from '../draw/geometry';
import { hem, outline } from '../draw/hem';
import { stroke } from '../draw/rope';
import { el } from '../shell/dom';
import { isDark } from '../shell/settings';
import { themeColour } from '../shell/theme';

type Pen = CanvasRenderingContext2D;

const weaveSize = 128; // pixels across the tile
const weaveSpan = 26; // board units that it covers

/** Light and dark slubs, which make a flat colour look like dyed linen. */
function weave(pen: Pen): CanvasPattern {
  const tile = el('canvas', { width: weaveSize, height: weaveSize });
  const loom = tile.getContext('2d')!;

  for (let thread = 0; thread < 1500; thread++) {
    const along = Math.floor(weaveSize * scatter(thread + 0.1));
    const across = 2 * Math.floor((weaveSize / 2) * scatter(thread + 0.2));
    const length = 4 + 16 * scatter(thread + 0.3);
    loom.fillStyle = thread % 3 ? '#ffffff0c' : '#3a20080b';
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

/** Shadows are measured in pixels whatever the pen's scale; these are given in board units. */
function castShadow(pen: Pen, colour: string, blur: number, x: number, y: number): void {
  const { a: pixels } = pen.getTransform();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * pixels;
  pen.shadowOffsetX = x * pixels;
  pen.shadowOffsetY = y * pixels;
}

/** Each piece is cut from cloth and laid on those before it. A tint or a glow has no thickness. */
function paintPatches(pen: Pen, decor: Decor[], front: boolean): void {
  pen.save();
  for (const piece of decor) {
    const isCloth = [piece.fill, piece.stroke].every((colour) => colour.length <= '#rrggbb'.length);
    castShadow(pen, isCloth ? '#2a140552' : '#0000', 0.7, 0.15, 0.35);
    paintDecor(pen, [piece], front);
  }
  pen.restore();
}

/** The ropes pull the cloth in, as the seams of a quilt do, and it swells between them. */
function paintQuilting(pen: Pen, info: LevelInfo): void {
  const seams = new Path2D(info.spans.map((span) => span.picture).join(''));
  const offStage = 2 * boardWidth;

  pen.save();
  castShadow(pen, '#ffffff80', 6, offStage - 2.4, -3.2);
  stroke(pen, seams, '#000', 2, -offStage);
  castShadow(pen, '#2a0e0aa0', 4.5, offStage + 0.5, 0.8);
  stroke(pen, seams, '#000', 2, -offStage);
  pen.restore();
}

function paintBehind(pen: Pen, info: LevelInfo): void {
  pen.save();
  pen.clip(outline(0));
  paintPatches(pen, info.decor, false);
  pen.globalCompositeOperation = 'source-atop';
  paintQuilting(pen, info);
  pen.fillStyle = weave(pen);
  pen.fillRect(0, 0, boardWidth, boardHeight);
  pen.restore();

  // Pictures are coloured for paper, so at night they land on a sheet of it, in lamplight.
  if (isDark()) {
    pen.globalCompositeOperation = 'destination-over';
    pen.setLineDash([1.2, 1.4]);
    stroke(pen, outline(0.5), '#b5a27c', 0.4);
    pen.fillStyle = themeColour('paper');
    pen.fill(outline(hem));

    const lamp = pen.createRadialGradient(50, 70, 35, 50, 80, 105);
    lamp.addColorStop(0, '#5a380800');
    lamp.addColorStop(1, '#3a1c0459');
    pen.globalCompositeOperation = 'source-over';
    pen.fillStyle = lamp;
    pen.fill(outline(hem));
  }
}

/** The cloth of a picture, behind its ropes or in front. It is costly, so it is painted once and kept. */
export class Sheet {
  private readonly canvas = el('canvas');
  private paintedFor = '';

  constructor(
    private readonly info: LevelInfo,
    private readonly front: boolean,
  ) {}

  /** Makes it ready for this pen's canvas and the present theme. */
  prepare(target: Pen): void {
    const { width, height } = target.canvas;
    const conditions = `${width} ${height} ${isDark()}`;
    if (conditions === this.paintedFor) {
      return;
    }
    this.paintedFor = conditions;
    Object.assign(this.canvas, { width, height });

    const pen = this.canvas.getContext('2d')!;
    pen.setTransform(target.getTransform());
    if (this.front) {
      paintPatches(pen, this.info.decor, true);
    } else {
      paintBehind(pen, this.info);
    }
  }

  paint(pen: Pen): void {
    this.prepare(pen);
    pen.save();
    pen.resetTransform();
    pen.drawImage(this.canvas, 0, 0);
    pen.restore();
  }
}
