import type { DraftState } from 'tangle-rules';
import { paintBoard } from '../draw/board';
import { brushOf } from '../draw/brush';
import { paintDecor, type Decor } from '../draw/decor';
import type { Place } from '../draw/geometry';
import { paintSign, ringAround } from '../draw/markers';
import { stroke } from '../draw/rope';
import { isDark } from '../shell/settings';
import { themeColour } from '../shell/theme';
import { noMarks } from './tools';

type Pen = CanvasRenderingContext2D;

/** A faint boat on an empty board, to show what kind of thing to draw. */
const example = 'M10 94H90L72 120H28ZM50 94V32L86 78ZM50 32L10 94';

/** The reveal lays paper under the picture. The night's cloth would hide dark paint, so it glows. */
function paintOnCloth(pen: Pen, decor: Decor[], front: boolean): void {
  pen.shadowColor = themeColour('paper');
  pen.shadowBlur = isDark() ? 5 : 0;
  paintDecor(pen, decor, front);
  pen.shadowBlur = 0;
}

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

  paintOnCloth(pen, info.decor, false);
  paintBoard(
    brushOf(pen),
    info,
    Float32Array.from(strokes),
    Float32Array.from(info.nodes.flatMap(({ at }) => at)),
    {
      lit: (span) => info.spans[span].rope === marks.rope,
      between: () => paintOnCloth(pen, info.decor, true),
    },
  );

  pen.setLineDash([1.6, 1.6]);
  for (const [x, y] of loose.map((node) => info.nodes[node].at)) {
    paintSign(pen, ringAround({ x, y }, 5.6), 0.6, accent);
  }
  pen.setLineDash([]);

  const trail = new Path2D();
  marks.trail.forEach(({ x, y }) => trail.lineTo(x, y));
  paintSign(pen, trail, 1.3, marks.paint || accent);
  if (marks.chosen) {
    paintSign(pen, ringAround(marks.chosen, 4.6), 0.8, accent);
  }
  if (cursor) {
    paintSign(pen, new Path2D(`M${cursor.x - 4} ${cursor.y}h8m-4 -4v8`));
  }
}
