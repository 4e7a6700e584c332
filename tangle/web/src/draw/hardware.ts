import type { NodeKind } from 'tangle-rules';
import { turn, type Place } from './geometry';
import { spriteMaker, spriteSize, stampWith, type SpritePen as Pen } from './sprite';

// Each piece is drawn at radius 1, once, into a sprite. They differ in shape as well as in colour,
// and only what can be moved is bright.

const spriteReach = 1.6; // radii from the centre to the sprite's edge, for the shadow

function lit(pen: Pen, ...tones: string[]): CanvasGradient {
  const gradient = pen.createRadialGradient(-0.35, -0.42, 0.05, -0.1, -0.1, 1.2);
  tones.forEach((tone, i) => gradient.addColorStop(i / (tones.length - 1), tone));
  return gradient;
}

function circle(radius: number, x = 0, y = 0): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, turn);
  return path;
}

function fill(pen: Pen, shape: Path2D, paint: string | CanvasGradient): void {
  pen.fillStyle = paint;
  pen.fill(shape, 'evenodd');
}

function outline(pen: Pen, shape: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(shape);
}

function body(pen: Pen, shape: Path2D, height: number, edge: string, ...tones: string[]): void {
  const radius = spriteSize / spriteReach / 2;
  pen.save();
  pen.shadowColor = '#150a0480';
  pen.shadowBlur = radius * height * 1.2;
  pen.shadowOffsetX = radius * height * 0.45;
  pen.shadowOffsetY = radius * height;
  fill(pen, shape, lit(pen, ...tones));
  pen.restore();
  outline(pen, shape, edge, 0.07);
}

const painters: Record<NodeKind, (pen: Pen) => void> = {
  pin(pen) {
    body(pen, circle(1), 0.24, '#6d4710', '#f9e29a', '#d6a13a', '#8d5c14');
    fill(pen, circle(0.72), lit(pen, '#fffbe3', '#f3c960', '#c28a26', '#7d5010'));
    outline(pen, circle(0.74), '#7d501070', 0.06);
    fill(pen, circle(0.15, -0.27, -0.3), '#ffffffd0');
  },
  anchor(pen) {
    const plate = new Path2D();
    plate.roundRect(-0.9, -0.9, 1.8, 1.8, 0.34);
    body(pen, plate, 0.1, '#20242c', '#929aa8', '#5d6573', '#3a404b');
    fill(pen, circle(0.55), lit(pen, '#c4cad4', '#7d8593', '#454b57'));
    outline(pen, new Path2D('M.42-.3L-.42.3'), '#252932', 0.16);
  },
  peg(pen) {
    body(pen, circle(1), 0.24, '#553318', '#cf9a5f', '#a9713c', '#74461f');
    fill(pen, circle(0.84), lit(pen, '#f4d7a6', '#e0b57a', '#c8965a'));
    [0.14, 0.33, 0.5, 0.68].forEach((ring) =>
      outline(pen, circle(ring, 0.1 - ring / 8, 0.06), '#96602f80', 0.045),
    );
  },
  ring(pen) {
    const hoop = circle(1.05);
    hoop.addPath(circle(0.62));
    body(pen, hoop, 0.14, '#39424f', '#ffffff', '#c9d2dd', '#6f7c8e');
    outline(pen, circle(0.85, -0.02, -0.03), '#ffffff90', 0.1);
  },
  bead(pen) {
    body(pen, circle(1), 0.2, '#0d4f52', '#d4fff4', '#3cc2b0', '#148083', '#0c5158');
    fill(pen, circle(0.42, 0.25, 0.34), '#9ff5dc55');
    fill(pen, circle(0.2, -0.34, -0.38), '#ffffffe0');
  },
};

/** At a scale of the node's radius. */
export const nodeSprite = spriteMaker<NodeKind>(spriteReach, (pen, kind) => painters[kind](pen));

export function paintNode(
  pen: CanvasRenderingContext2D,
  kind: NodeKind,
  { x, y }: Place,
  radius: number,
): void {
  stampWith(pen, nodeSprite(kind), x, y, radius);
}
