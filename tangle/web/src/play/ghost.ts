import type { Hold, Move } from 'tangle-rules';
import { boardHeight, distance, during, easeInOut, lerp, turn, type Place } from '../draw/geometry';
import { paintSign, ringAround } from '../draw/markers';
import type { BoardView } from '../draw/view';
import { svg } from '../shell/dom';
import { reducedMotion } from '../shell/settings';
import { themeColour } from '../shell/theme';
import { fingerFor } from '../tabletop/lift';

/** A pointing hand, with its fingertip at the origin, in board units. */
const handShape =
  'M-1.3 8.2V1.3a1.3 1.3 0 012.6 0V5a1.15 1.15 0 012.3.4a1.15 1.15 0 012.3.5a1.1 1.1 0 012.2.6V10' +
  'q0 2.4-1.4 4.4H.2Q-2 12-4.4 8.4a1.25 1.25 0 012-1.4z';

/** Board units that the notice can cover. It goes to the top if a move would be hidden under it. */
const noticeHeight = 28;

const touchScreen = matchMedia('(pointer: coarse)');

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

/** `share` runs from 0 to 1 through a hand's own move, and on through the next if it `stays` for that. */
function carrying(
  way: Place[],
  shake: boolean,
  share: number,
  stays: boolean,
): { at: Place; pressed: number; farthest: number } {
  const arrival = shake ? 0.5 : 0.75;
  const done = easeInOut(during(share, 0.2, arrival));
  const { x, y } = along(way, done);
  const shaking = shake ? 7 * Math.sin(turn * 3 * during(share, arrival, 0.85)) : 0;
  const passed = [0.25, 0.5, 0.75].map((part) => distance(way[0], along(way, part * done)));
  return {
    at: { x: x + shaking, y },
    pressed: Math.min(during(share, 0.02, 0.16), 1 - during(stays ? share - 1 : share, 0.86, 0.98)),
    farthest: Math.max(...passed),
  };
}

/** Shows moves without making them: a dotted way for each, and a hand that follows it and holds on for the next. */
export class Ghost {
  /** The hands are not on the canvas, since a finger below what it holds may be off the board. */
  readonly element: SVGSVGElement;
  /** While the player makes a move, the ways stay as they were and the hands keep away. */
  held = false;

  private time = 0;
  private ways: Place[][] | undefined;
  private readonly ink = themeColour('accent');
  private readonly hands: SVGPathElement[];

  constructor(private readonly moves: Move[]) {
    this.hands = moves.map(() => svg('path', { d: handShape, opacity: 0 }));
    this.element = svg('svg', { class: 'ghost', 'aria-hidden': 'true' }, ...this.hands);

    const heights = moves.flatMap(({ hold, path }) => [hold.y, ...path.map(([, y]) => y)]);
    this.element.classList.toggle(
      'low',
      boardHeight - Math.max(...heights) < Math.min(noticeHeight, ...heights),
    );
  }

  get moving(): boolean {
    return !this.held && !reducedMotion() && this.time < showingTime * this.moves.length * showings;
  }

  advance(seconds: number): void {
    this.time += seconds;
  }

  /** `placeOf` says where a thing to be moved is now. */
  paint(view: BoardView, placeOf: (hold: Hold) => Place): void {
    const { moves } = this;
    if (!this.held || !this.ways) {
      this.ways = moves.map(({ hold, path }) => [placeOf(hold), ...path.map(([x, y]) => ({ x, y }))]);
    }
    const { ways } = this;
    moves.forEach(({ shake }, i) => paintWay(view.pen, ways[i], shake, this.ink));

    this.element.classList.toggle('resting', !this.moving);
    if (this.moving) {
      moves.forEach((_, i) => this.showHand(view, ways[i], i));
    }
  }

  /** The hand goes where a real one must, which on a touch screen is below what it holds. */
  private showHand(view: BoardView, way: Place[], index: number): void {
    const { moves } = this;
    const share = ((this.time / showingTime) % moves.length) - index;
    const { at, pressed, farthest } = carrying(way, moves[index].shake, share, index + 1 < moves.length);

    const { scale } = view;
    const corner = view.toBoard(0, 0);
    const inWindow = ({ x, y }: Place): Place => ({ x: (x - corner.x) * scale, y: (y - corner.y) * scale });
    const { x, y } = touchScreen.matches
      ? fingerFor(inWindow(way[0]), inWindow(at), farthest * scale, innerHeight)
      : inWindow(at);

    const hand = this.hands[index];
    hand.setAttribute(
      'transform',
      `translate(${x} ${y}) rotate(-20) scale(${scale * lerp(1.25, 1, pressed)})`,
    );
    hand.setAttribute('opacity', String(pressed));
    if (pressed === 1) {
      paintSign(view.pen, ringAround(at, 2), 0.7, this.ink);
    }
  }
}
