import { noMargin, type Dye } from './dye';
import {
  glow,
  groove,
  margin,
  pitch,
  shadow,
  sheen,
  strandAcross,
  strandAlong,
  strandWidth,
  type Stripe,
} from './lay';

/** A run of x, y pairs within a larger array. */
export interface Stretch {
  first: number;
  count: number;
}

export interface RopeLook {
  twist?: number;
  lit?: boolean;
  endsShow?: boolean;
  /** Whether it lies over itself somewhere. */
  coiled?: boolean;
}

/** Board units that a drawn line may stray from the rope: a fifth of a pixel on a dense phone. */
const straying = 0.025;

/** It leaves out the points that would not be seen, which is most of a taut rope's. */
export function centreLine(points: ArrayLike<number>, { first, count }: Stretch): Path2D {
  const line = new Path2D();
  const last = 2 * (first + count - 1);

  for (let i = 2 * first, kept = i; i <= last; i += 2) {
    if (i === kept || i === last || bulge(points, kept, i) > straying) {
      line.lineTo(points[i], points[i + 1]);
      kept = i;
    }
  }
  return line;
}

/** How far a point lies from the line between an earlier point and the one that follows it. */
function bulge(points: ArrayLike<number>, from: number, at: number): number {
  const dx = points[at + 2] - points[from];
  const dy = points[at + 3] - points[from + 1];
  const area = dx * (points[at + 1] - points[from + 1]) - dy * (points[at] - points[from]);
  return Math.abs(area) / Math.sqrt(dx * dx + dy * dy);
}

/** Strokes a path, moved by `x` and `y`. */
export function stroke(
  pen: CanvasRenderingContext2D,
  path: Path2D,
  colour: string,
  width: number,
  x = 0,
  y = 0,
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (x || y) {
    pen.translate(x, y);
    pen.stroke(path);
    pen.translate(-x, -y);
  } else {
    pen.stroke(path);
  }
}

/** The tracers of the rope that is being painted, as the ends of each: x, y, x, y. */
const tracers: number[] = [];

/** Paints a stretch's strands, and returns the twist at its end. */
function paintStrands(
  pen: CanvasRenderingContext2D,
  points: ArrayLike<number>,
  { first, count }: Stretch,
  { strand: colour, tracer, tracerEvery }: Dye,
  width: number,
  twist: number,
): number {
  let traced = 0;
  pen.beginPath();
  for (let i = 2 * first; i < 2 * (first + count - 1); i += 2) {
    const dx = points[i + 2] - points[i];
    const dy = points[i + 3] - points[i + 1];
    const length = Math.sqrt(dx * dx + dy * dy);
    const turns = length / (pitch * width);
    const reachX = ((dx * strandAlong + dy * strandAcross) * width) / length;
    const reachY = ((dy * strandAlong - dx * strandAcross) * width) / length;

    for (let strand = (twist | 0) + 1; strand <= twist + turns; strand++) {
      const share = (strand - twist) / turns;
      const x = points[i] + dx * share;
      const y = points[i + 1] + dy * share;
      if (tracerEvery > 0 && strand % tracerEvery === 0) {
        tracers[traced++] = x - reachX;
        tracers[traced++] = y - reachY;
        tracers[traced++] = x + reachX;
        tracers[traced++] = y + reachY;
      } else {
        pen.moveTo(x - reachX, y - reachY);
        pen.lineTo(x + reachX, y + reachY);
      }
    }
    twist += turns;
  }
  pen.lineWidth = strandWidth * width;
  pen.strokeStyle = colour;
  pen.stroke();

  if (traced > 0) {
    pen.beginPath();
    for (let i = 0; i < traced; i += 4) {
      pen.moveTo(tracers[i], tracers[i + 1]);
      pen.lineTo(tracers[i + 2], tracers[i + 3]);
    }
    pen.strokeStyle = tracer;
    pen.stroke();
  }
  return twist;
}

/**
 * Paints a laid rope with its shadow, so that it reads as lying over all that is painted already.
 * `twist` counts the strands before this stretch, and the count after it is returned: passed on, it
 * makes the twist run through a ring as the rope does. Where nodes hide both ends, set the pen's
 * cap to butt and its join to round, and pass `endsShow: false`: that costs far less to draw.
 */
export function paintRope(
  pen: CanvasRenderingContext2D,
  points: ArrayLike<number>,
  stretch: Stretch,
  dye: Dye,
  width: number,
  { twist = 0, lit = false, endsShow = true }: RopeLook = {},
): number {
  const line = centreLine(points, stretch);
  const paintStripe = (stripe: Stripe, colour: string): void =>
    stroke(pen, line, colour, stripe.width * width, stripe.x * width, stripe.y * width);

  if (endsShow) {
    pen.lineCap = pen.lineJoin = 'round';
  }
  if (dye.margin !== noMargin) {
    paintStripe(margin, dye.margin);
  }
  if (lit) {
    paintStripe(glow, dye.glow);
  }
  paintStripe(shadow, dye.shadow);
  paintStripe(groove, dye.groove);
  if (endsShow) {
    pen.lineCap = 'butt';
  }
  const twistAfter = paintStrands(pen, points, stretch, dye, width, twist);
  paintStripe(sheen, dye.sheen);
  return twistAfter;
}
