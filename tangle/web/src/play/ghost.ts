import type { Hold, Move } from 'tangle-rules';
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

/** Seconds to show one move, and how many showings there are before only the arrow stays and the board can rest. */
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

function paintWay(pen: CanvasRenderingContext2D, way: Place[], shake: boolean, ink: string): void {
  const end = way[way.length - 1];
  const line = new Path2D();
  way.forEach(({ x, y }) => line.lineTo(x, y));

  pen.setLineDash([0.01, 2.6]);
  paintSign(pen, line, 1.1, ink);
  pen.setLineDash([1.6, 1.55]);
  paintSign(pen, ringAround(end, 4), 0.6, ink);
  pen.setLineDash([]);
  paintSign(pen, ringAround(way[0], 4.8), 0.7, ink);

  if (shake) {
    const zigzag = `M${end.x - 6} ${end.y - 8}l2-2 2 3 2-3 2 3 2-3 2 2`;
    paintSign(pen, new Path2D(zigzag), 0.6, ink);
  }
}

/** `share` runs from 0 to 1 through the hand's own move, and on through the next if it `stays` for that. */
function paintHand(
  pen: CanvasRenderingContext2D,
  way: Place[],
  shake: boolean,
  share: number,
  stays: boolean,
): void {
  const arrival = shake ? 0.5 : 0.75;
  const at = along(way, easeInOut(during(share, 0.2, arrival)));
  const shaking = shake ? 7 * Math.sin(turn * 3 * during(share, arrival, 0.85)) : 0;
  const pressed = Math.min(during(share, 0.02, 0.16), 1 - during(stays ? share - 1 : share, 0.86, 0.98));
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

/** Shows moves without making them: a dotted way for each, and a hand that follows it and holds on for the next. */
export class Ghost {
  private time = 0;
  private readonly ink = themeColour('accent');
  private readonly moves: Move[];

  constructor(...moves: Move[]) {
    this.moves = moves;
  }

  get moving(): boolean {
    return !reducedMotion() && this.time < showingTime * this.moves.length * showings;
  }

  advance(seconds: number): void {
    this.time += seconds;
  }

  /** `placeOf` says where a thing to be moved is now. */
  paint(pen: CanvasRenderingContext2D, placeOf: (hold: Hold) => Place): void {
    const { moves } = this;
    const ways = moves.map(({ hold, path }) => [placeOf(hold), ...path.map(([x, y]) => ({ x, y }))]);
    moves.forEach(({ shake }, i) => paintWay(pen, ways[i], shake, this.ink));
    if (this.moving) {
      const shown = (this.time / showingTime) % moves.length;
      moves.forEach(({ shake }, i) => paintHand(pen, ways[i], shake, shown - i, i + 1 < moves.length));
    }
  }
}
