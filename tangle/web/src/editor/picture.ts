import type { Aids, Box, DraftState } from 'tangle-rules';
import { dyeSpans, paintBoard, type BoardLook } from '../draw/board';
import { brushOf } from '../draw/brush';
import { paintDecor } from '../draw/decor';
import { boardHeight, boardWidth, type Place } from '../draw/geometry';
import { outline } from '../draw/hem';
import { paintSign, ringAround } from '../draw/markers';
import { stroke } from '../draw/rope';
import { isDark } from '../shell/settings';
import { themeColour } from '../shell/theme';
import { frameRound } from './select-tool';
import { gridStep, type Desk, type Marks } from './tool';

type Pen = CanvasRenderingContext2D;

/** A faint boat on an empty board, to show what kind of thing to draw. */
const example = 'M10 94H90L72 120H28ZM50 94V32L86 78ZM50 32L10 94';

/** In the reveal a piece is only a tack, this share of its size. */
const tackSize = 0.42;

/** While ropes are being drawn, pieces are small enough to stand apart, and paint is this opaque. */
const drawnSize = 0.8;
const paintWhileDrawing = { light: 0.55, dark: 0.22 };

function paintRopes(pen: Pen, { info, strokes }: DraftState, look: BoardLook): void {
  const nodes = Float32Array.from(info.nodes.flatMap(({ at }) => at));
  paintBoard(brushOf(pen), info, Float32Array.from(strokes), nodes, look);
}

/** Paints a draft as the reveal leaves it: on paper, by day or night. `under` goes beneath the ropes. */
export function paintPicture(pen: Pen, state: DraftState, under?: () => void): void {
  const { info } = state;
  pen.save();
  pen.clip(outline(0));
  pen.fillStyle = themeColour('paper');
  pen.fill(outline(0));
  paintDecor(pen, info.decor, false);
  under?.();
  paintRopes(pen, state, {
    dyes: dyeSpans(info, 0),
    nodeSize: (node) => (info.nodes[node].kind === 'peg' ? 1 : tackSize),
  });
  paintDecor(pen, info.decor, true);
  pen.restore();
}

function paintGuides(pen: Pen, { snap, mirror, zoom }: Aids): void {
  if (snap) {
    const grid = new Path2D();
    for (let along = gridStep; along < boardHeight; along += gridStep) {
      grid.addPath(
        new Path2D(`M0 ${along}H${boardWidth}` + (along < boardWidth ? `M${along} 0V${boardHeight}` : '')),
      );
    }
    stroke(pen, grid, '#80808050', 0.2 / zoom);
  }
  if (mirror) {
    pen.setLineDash([2 / zoom, 2 / zoom]);
    stroke(pen, new Path2D(`M${boardWidth / 2} 0V${boardHeight}`), themeColour('accent'), 0.4 / zoom);
    pen.setLineDash([]);
  }
}

/** The ropes and pieces stand out, over a hint of the paint. */
function paintDrawing(pen: Pen, { bench, marks, aids }: Desk): void {
  const { info, finding } = bench.state;
  if (info.nodes.length === 0 && marks.trail.length === 0) {
    pen.setLineDash([0.01, 2.2]);
    stroke(pen, new Path2D(example), themeColour('line'), 1.1);
    pen.setLineDash([]);
  }
  pen.save();
  pen.clip(outline(0));
  paintDecor(pen, info.decor, false);
  paintDecor(pen, info.decor, true);
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = `rgb(0 0 0 / ${1 - paintWhileDrawing[isDark() ? 'dark' : 'light']})`;
  pen.fill(outline(0));
  pen.restore();
  paintGuides(pen, aids());

  const selected = (node: number): boolean => Boolean(marks.selection?.nodes.includes(node));
  paintRopes(pen, bench.state, {
    lit(index) {
      const { rope, from, to } = info.spans[index];
      return (
        rope === marks.rope || Boolean(finding?.spans.includes(index)) || (selected(from) && selected(to))
      );
    },
    nodeSize: (node) => (info.nodes[node].kind === 'peg' ? 1 : drawnSize / Math.sqrt(aids().zoom)),
  });

  finding?.places.forEach((place) => paintSign(pen, ringAround(place, 5.6), 0.8, themeColour('accent')));
}

function paintTrail(pen: Pen, { trail, paint }: Marks, { mirror, zoom }: Aids): void {
  const line = new Path2D();
  trail.forEach(({ x, y }) => line.lineTo(x, y));
  if (mirror) {
    line.addPath(new Path2D(line), new DOMMatrix([-1, 0, 0, 1, boardWidth, 0]));
  }
  if (!paint) {
    paintSign(pen, line, 1.3, themeColour('accent'));
    return;
  }
  stroke(pen, line, paint.colour, paint.width || 0.5 / zoom);
  if (!paint.width) {
    pen.fillStyle = paint.colour;
    pen.fill(line);
  }
}

/** Signs keep their size on the screen, whatever the zoom. */
function paintSigns(pen: Pen, { bench, marks, aids }: Desk, cursor: Place | null): void {
  const { zoom } = aids();
  const accent = themeColour('accent');
  const enlarged = ({ x, y }: Place): Place => ({ x: x * zoom, y: y * zoom });
  const paintBox = (box: Box): void => {
    const [low, high] = [box.low, box.high].map(enlarged);
    pen.setLineDash([1.5, 1.5]);
    paintSign(pen, new Path2D(`M${low.x} ${low.y}H${high.x}V${high.y}H${low.x}Z`), 0.4, accent);
    pen.setLineDash([]);
  };

  pen.scale(1 / zoom, 1 / zoom);
  if (marks.net) {
    paintBox(marks.net);
  }
  if (marks.selection) {
    const frame = frameRound(bench.view.boxRound(marks.selection), zoom);
    paintBox(frame);
    paintSign(pen, ringAround(enlarged(frame.high), 1.1), 2.2, accent);
  }
  if (marks.chosen) {
    paintSign(pen, ringAround(enlarged(marks.chosen), 4.6), 0.8, accent);
  }
  if (cursor) {
    const { x, y } = enlarged(cursor);
    paintSign(pen, new Path2D(`M${x - 4} ${y}h8m-4 -4v8`));
  }
}

/** Paints a draft through its lens, with what the tools are doing to it. */
export function paintWorkspace(
  pen: Pen,
  desk: Desk,
  { painting, cursor }: { painting: boolean; cursor: Place | null },
): void {
  const { bench, marks, aids } = desk;
  pen.save();
  pen.clip(outline(bench.lens.zoom > 1 ? 0 : 2));
  bench.lens.applyTo(pen);
  pen.lineCap = pen.lineJoin = 'round';
  if (painting) {
    paintPicture(pen, bench.state, () => paintGuides(pen, aids()));
  } else {
    paintDrawing(pen, desk);
  }
  pen.lineCap = 'round';
  paintTrail(pen, marks, aids());
  paintSigns(pen, desk, cursor);
  pen.restore();
}
