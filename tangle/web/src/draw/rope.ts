import type { Dye } from './dye';

/** A run of x, y pairs within a larger array. */
export interface Stretch {
  first: number;
  count: number;
}

// The lay of the rope, in rope widths. Each strand shows as a slanted capsule.
const pitch = 0.86;
const strandAcross = 0.26;
const strandAlong = 0.36;
const strandWidth = 0.41;

export function centreLine(points: ArrayLike<number>, { first, count }: Stretch): Path2D {
  const line = new Path2D();
  for (let i = 2 * first; i < 2 * (first + count); i += 2) {
    line.lineTo(points[i], points[i + 1]);
  }
  return line;
}

/** Strokes a path, moved by `x` and `y`: the light falls from the top left. */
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
  pen.translate(x, y);
  pen.stroke(path);
  pen.translate(-x, -y);
}

/**
 * Paints a laid rope with its shadow, so that it reads as lying over all that is painted already.
 * `twist` counts the strands before this stretch, and the count after it is returned: passed on, it
 * makes the twist run through a ring as the rope does.
 */
export function paintRope(
  pen: CanvasRenderingContext2D,
  points: ArrayLike<number>,
  stretch: Stretch,
  dye: Dye,
  width: number,
  twist = 0,
): number {
  const strands = new Path2D();
  const tracers = new Path2D();

  for (let i = 2 * stretch.first; i < 2 * (stretch.first + stretch.count - 1); i += 2) {
    const dx = points[i + 2] - points[i];
    const dy = points[i + 3] - points[i + 1];
    const length = Math.sqrt(dx * dx + dy * dy);
    const turns = length / (pitch * width);
    const reachX = ((dx * strandAlong + dy * strandAcross) * width) / length;
    const reachY = ((dy * strandAlong - dx * strandAcross) * width) / length;

    for (let strand = Math.floor(twist) + 1; strand <= twist + turns; strand++) {
      const share = (strand - twist) / turns;
      const x = points[i] + dx * share;
      const y = points[i + 1] + dy * share;
      const path = strand % dye.tracerEvery === 0 ? tracers : strands;
      path.moveTo(x - reachX, y - reachY);
      path.lineTo(x + reachX, y + reachY);
    }
    twist += turns;
  }

  const line = centreLine(points, stretch);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  stroke(pen, line, '#1c0f0830', 1.3 * width, 0.18 * width, 0.36 * width);
  stroke(pen, line, dye.groove, width);
  stroke(pen, strands, dye.strand, strandWidth * width, -0.03 * width, -0.04 * width);
  if (dye.tracerEvery) {
    stroke(pen, tracers, dye.tracer, strandWidth * width, -0.03 * width, -0.04 * width);
  }
  pen.globalAlpha = 0.5;
  stroke(pen, line, dye.sheen, 0.26 * width, -0.12 * width, -0.16 * width);
  pen.globalAlpha = 1;
  return twist;
}
