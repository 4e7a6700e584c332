import type { Move } from 'tangle-rules';
import { distance, during, easeInOut, lerp, turn, type Place } from '../draw/geometry';
import { paintSign, ringAround } from '../draw/markers';
import { stroke } from '../draw/rope';
import { reducedMotion } from '../shell/settings';
import { themeColour } from '../shell/theme';

/** A pointing hand, with its fingertip at the origin, in board units. */
const hand = new Path2D(
  'M-1.3 8.2V1.3a1.3 1.3 0 012.6 0V5a1.15 1.15 0 012.3.4a1.15 1.15 0 012.3.5a1.1 1.1 0 012.2.6V10' +
    'q0 2.4-1.4 4.4H.2Q-2 12-4.4 8.4a1.25 1.25 0 012-1.4z',
);

/** Seconds for one showing, and how many there are before only the arrow stays and the board can rest. */
const showingTime = 2.8;
const showings = 3;

function along(way: Place[], share: number): Place {
  const legs = way.slice(1).map((place, i) => distance(way[i], place));
  let left = share * legs.reduce((sum, leg) => sum + leg, 0);
  for (const [i, leg] of legs.entries()) {
    if (left < leg) {
      return { x: lerp(way[i].x, way[i + 1].x, left / leg), y: lerp(way[i].y, way[i + 1].y, left / leg) };
    }
    left -= leg;
  }
  return way[way.length - 1];
}

/** Shows a move without making it: a dotted way, and a hand that follows it. */
export class Ghost {
  private time = 0;
  private readonly ink = themeColour('accent');

  constructor(readonly move: Move) {}

  get moving(): boolean {
    return !reducedMotion() && this.time < showingTime * showings;
  }

  advance(seconds: number): void {
    this.time += seconds;
  }

  /** `from` is where the thing to be moved is now. */
  paint(pen: CanvasRenderingContext2D, from: Place): void {
    const way = [from, ...this.move.path.map(([x, y]) => ({ x, y }))];
    const end = way[way.length - 1];
    const line = new Path2D();
    way.forEach(({ x, y }) => line.lineTo(x, y));

    pen.setLineDash([0.01, 2.6]);
    paintSign(pen, line, 1.1, this.ink);
    pen.setLineDash([1.6, 1.55]);
    paintSign(pen, ringAround(end, 4), 0.6, this.ink);
    pen.setLineDash([]);
    paintSign(pen, ringAround(from, 4.8), 0.7, this.ink);

    if (this.move.shake) {
      const zigzag = `M${end.x - 6} ${end.y - 8}l2-2 2 3 2-3 2 3 2-3 2 2`;
      paintSign(pen, new Path2D(zigzag), 0.6, this.ink);
    }
    if (this.moving) {
      this.paintHand(pen, way, (this.time % showingTime) / showingTime);
    }
  }

  private paintHand(pen: CanvasRenderingContext2D, way: Place[], share: number): void {
    const arrival = this.move.shake ? 0.5 : 0.75;
    const at = along(way, easeInOut(during(share, 0.2, arrival)));
    const shaking = this.move.shake ? 7 * Math.sin(turn * 3 * during(share, arrival, 0.85)) : 0;
    const pressed = Math.min(during(share, 0.02, 0.16), 1 - during(share, 0.86, 0.98));
    const size = lerp(1.25, 1, pressed);

    pen.save();
    pen.globalAlpha = pressed;
    pen.translate(at.x + shaking, at.y);
    pen.rotate(-0.35);
    pen.scale(size, size);
    stroke(pen, hand, '#0003', 1, 0.4, 0.7);
    pen.fillStyle = '#fffaf0';
    pen.fill(hand);
    stroke(pen, hand, '#33271f', 0.5);
    pen.restore();
  }
}
