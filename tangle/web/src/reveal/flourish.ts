import type { LevelInfo } from 'tangle-rules';
import type { Dye } from '../draw/dye';
import { distance, during, easeOut, lerp, placeAt, scatter, turn, type Place } from '../draw/geometry';
import { centreLine, stroke } from '../draw/rope';

type Pen = CanvasRenderingContext2D;

const rayCount = 18;
const rayDrift = 0.16; // radians a second

const threadCount = 70;
const threadLife = 1.9; // seconds
const threadDrag = 3.2; // a second: they are light, and soon drift
const threadSink = 9; // board units a second

/** Snippets of each rope, thrown off by the snap `since` seconds ago. */
export function paintThreads(
  pen: Pen,
  info: LevelInfo,
  points: Float32Array,
  dyes: Dye[],
  middle: Place,
  since: number,
): void {
  pen.lineCap = 'round';
  pen.lineWidth = 0.6;

  for (let thread = 0; thread < threadCount; thread++) {
    const life = during(since, 0, threadLife * lerp(0.55, 1, scatter(thread + 0.1)));
    if (life <= 0 || life >= 1) {
      continue;
    }
    const span = thread % info.spans.length;
    const { first, count } = info.spans[span];
    const source = placeAt(points, first + Math.floor(count * scatter(thread + 0.2)));
    const heading = Math.atan2(source.y - middle.y, source.x - middle.x) + scatter(thread + 0.3) - 0.5;
    const thrown = lerp(6, 30, scatter(thread + 0.4)) * (1 - Math.exp(-threadDrag * since));
    const x = source.x + thrown * Math.cos(heading);
    const y = source.y + thrown * Math.sin(heading) + threadSink * since * life;
    const spin = turn * scatter(thread + 0.5) + lerp(-7, 7, scatter(thread + 0.6)) * since;

    pen.globalAlpha = 1 - life ** 3;
    pen.strokeStyle = dyes[span].strand;
    pen.beginPath();
    pen.arc(x, y, lerp(0.8, 1.6, scatter(thread + 0.7)), spin, spin + 2.2 * (1 - life / 2));
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

/** A gleam that has run `share` of the way along every span. */
export function paintGleam(
  pen: Pen,
  info: LevelInfo,
  points: Float32Array,
  width: number,
  share: number,
): void {
  if (share <= 0 || share >= 1) {
    return;
  }
  pen.lineCap = pen.lineJoin = 'round';

  // Three lengths, one within another, make its ends soft.
  for (const reach of [0.2, 0.12, 0.05]) {
    const gleam = new Path2D();
    const centre = lerp(-0.2, 1.2, share);
    for (const { first, count } of info.spans) {
      const from = Math.max(0, Math.round((centre - reach) * count));
      const to = Math.min(count, Math.round((centre + reach) * count));
      gleam.addPath(centreLine(points, { first: first + from, count: to - from }));
    }
    stroke(pen, gleam, '#fff6cf59', 0.55 * width, -0.06 * width, -0.08 * width);
  }
}

/** Warm light behind all that is painted so far. It gathers to the snap, and leaves in rays. */
export function paintGlow(pen: Pen, middle: Place, since: number, strength: number): void {
  if (strength <= 0) {
    return;
  }
  const radius = lerp(45, 105, easeOut(during(since, -0.1, 0.7)));
  const glow = pen.createRadialGradient(middle.x, middle.y, 0, middle.x, middle.y, radius);
  glow.addColorStop(0, 'rgb(255 200 96 / 0.7)');
  glow.addColorStop(0.5, 'rgb(255 184 80 / 0.3)');
  glow.addColorStop(1, 'rgb(255 170 70 / 0)');

  pen.save();
  pen.globalCompositeOperation = 'destination-over';
  pen.globalAlpha = strength;
  pen.fillStyle = glow;
  pen.fillRect(middle.x - radius, middle.y - radius, 2 * radius, 2 * radius);

  pen.globalAlpha = strength * during(since, 0, 0.08);
  pen.beginPath();
  for (let ray = 0; ray < rayCount; ray++) {
    const heading = (turn * ray) / rayCount + rayDrift * since;
    pen.moveTo(middle.x, middle.y);
    pen.arc(middle.x, middle.y, radius, heading, heading + (turn / rayCount) * lerp(0.25, 0.5, scatter(ray)));
  }
  pen.fill();
  pen.restore();
}

/** Keeps of what is painted only a soft-edged pool round `middle`, as of dye spreading in wet cloth. */
export function soak(pen: Pen, middle: Place, share: number): void {
  if (share >= 1) {
    return;
  }
  const softness = 30;
  const farthest = distance(
    { x: 0, y: 0 },
    { x: 55 + Math.abs(middle.x - 50), y: 85 + Math.abs(middle.y - 80) },
  );
  const radius = lerp(share, easeOut(share), 0.5) * (farthest + softness) + 0.01;

  const pool = pen.createRadialGradient(
    middle.x,
    middle.y,
    Math.max(0, radius - softness),
    middle.x,
    middle.y,
    radius,
  );
  pool.addColorStop(0, `rgb(0 0 0 / ${Math.min(1, radius / softness)})`);
  pool.addColorStop(1, '#0000');
  pen.globalCompositeOperation = 'destination-in';
  pen.fillStyle = pool;
  pen.fillRect(-10, -10, 120, 180);
  pen.globalCompositeOperation = 'source-over';
}
