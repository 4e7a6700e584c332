import type { DraftState } from 'tangle-rules';
import { paintBoard } from '../draw/board';
import { paintDecor } from '../draw/decor';
import type { Place } from '../draw/geometry';
import { paintSign, ringAround } from '../draw/markers';
import { stroke } from '../draw/rope';
import { themeColour } from '../shell/theme';
import { noMarks } from './tools';

type Pen = CanvasRenderingContext2D;

/** A faint boat on an empty board, to show what kind of thing to draw. */
const example = 'M16 100H84L70 122H30ZM50 100V34L80 88H50M50 46Q26 62 24 88H50';

/** Paints a draft as its finished picture, with what the tools are doing to it. */
export function paintPicture(
  pen: Pen,
  state: DraftState,
  marks = noMarks(),
  cursor: Place | null = null,
): void {
  const { info, strokes, loose } = state;
  const accent = themeColour('accent');
  pen.lineCap = pen.lineJoin = 'round';

  if (info.nodes.length === 0 && marks.trail.length === 0) {
    pen.setLineDash([0.01, 2.2]);
    stroke(pen, new Path2D(example), themeColour('line'), 1.1);
    pen.setLineDash([]);
  }

  paintDecor(pen, info.decor, false);
  paintBoard(pen, info, Float32Array.from(strokes), Float32Array.from(info.nodes.flatMap(({ at }) => at)), {
    lit: (span) => info.spans[span].rope === marks.rope,
    between: () => paintDecor(pen, info.decor, true),
  });

  pen.setLineDash([1.6, 1.6]);
  for (const [x, y] of loose.map((node) => info.nodes[node].at)) {
    paintSign(pen, ringAround({ x, y }, 5.6), 0.6, accent);
  }
  pen.setLineDash([]);

  const trail = new Path2D();
  marks.trail.forEach(({ x, y }) => trail.lineTo(x, y));
  paintSign(pen, trail, 1.2, accent);
  if (marks.chosen) {
    paintSign(pen, ringAround(marks.chosen, 4.6), 0.8, accent);
  }
  if (cursor) {
    paintSign(pen, new Path2D(`M${cursor.x - 4} ${cursor.y}h8m-4 -4v8`));
  }
}
