import type { LevelInfo } from 'tangle-rules';
import {
  boardHeight,
  boardWidth,
  clamp,
  meanOf,
  distance,
  during,
  easeInOut,
  lerp,
  placeAt,
  scatter,
  turn,
  type Place,
} from '../draw/geometry';
import { timeline } from './timeline';

export interface Pose {
  points: Float32Array;
  nodes: Float32Array;
}

/** A pin's path bows sideways by this share of its length: nothing alive moves in a straight line. */
const bow = 0.16;
/** Seconds by which the middle of a span trails its ends. */
const trail = 0.2;
/** Board units of ripple in a flowing rope, and from one crest to the next. */
const rippleHeight = 3.2;
const rippleLength = 44;
const ripplesPerSecond = 1.5;
/** The twang after the snap: its size as a share of the span's length, its rate in Hz, its decay a second. */
const twangSize = 0.05;
const twangRate = 6.5;
const twangDecay = 5.5;

/** The root of the summed squares of the distances from the mean. */
function spreadOf(pairs: Float32Array): number {
  const { x, y } = meanOf(pairs);
  return Math.hypot(...pairs.map((value, i) => value - (i % 2 ? y : x)));
}

/** Carries a won board into its picture. It is a function of time alone, so no frame rate changes it. */
export class Flow {
  private readonly pose: Pose;
  private readonly lengths: number[];

  constructor(
    private readonly info: LevelInfo,
    private readonly won: Pose,
    private readonly picture: Pose,
  ) {
    this.pose = { points: won.points.slice(), nodes: won.nodes.slice() };
    this.lengths = info.spans.map(({ first, count }) => {
      let length = 0;
      for (let i = first + 1; i < first + count; i++) {
        length += distance(placeAt(picture.points, i - 1), placeAt(picture.points, i));
      }
      return length;
    });
  }

  at(time: number): Pose {
    this.info.nodes.forEach((_, node) => this.moveNode(node, time));
    this.keepApart(time);
    this.info.spans.forEach((_, span) => this.moveSpan(span, time));
    return this.pose;
  }

  /** The picture forms from the top down. */
  private startOf(node: number): number {
    return timeline.lift + timeline.stagger * during(this.info.nodes[node].at[1], 10, 150);
  }

  private progress(start: number, time: number): number {
    return easeInOut(during(time, start, start + timeline.gathered - timeline.lift - timeline.stagger));
  }

  private moveNode(node: number, time: number): void {
    const from = placeAt(this.won.nodes, node);
    const to = placeAt(this.picture.nodes, node);
    const share = this.progress(this.startOf(node), time);
    const aside = bow * Math.sin(Math.PI * share);

    this.pose.nodes[2 * node] = lerp(from.x, to.x, share) + aside * (to.y - from.y);
    this.pose.nodes[2 * node + 1] = lerp(from.y, to.y, share) - aside * (to.x - from.x);
  }

  /** A board that was won mirrored, or upside down, would otherwise shrink to a clump half way. */
  private keepApart(time: number): void {
    const { nodes } = this.pose;
    const share = easeInOut(during(time, timeline.lift, timeline.gathered));
    const wanted = lerp(spreadOf(this.won.nodes), spreadOf(this.picture.nodes), share);
    const swell = clamp(wanted / (spreadOf(nodes) + 1e-6) - 1, 0, 0.8);
    const mean = meanOf(nodes);

    this.info.nodes.forEach((_, node) => {
      const way = distance(placeAt(this.won.nodes, node), placeAt(this.picture.nodes, node));
      const push = swell * clamp(way / 20) * Math.sin(Math.PI * this.progress(this.startOf(node), time));
      const { x, y } = placeAt(nodes, node);
      nodes[2 * node] = clamp(x + push * (x - mean.x), 0, boardWidth);
      nodes[2 * node + 1] = clamp(y + push * (y - mean.y), 0, boardHeight);
    });
  }

  private moveSpan(index: number, time: number): void {
    const { from, to, first, count } = this.info.spans[index];
    const length = this.lengths[index];
    const chord = ({ nodes }: Pose, along: number): Place => ({
      x: lerp(nodes[2 * from], nodes[2 * to], along),
      y: lerp(nodes[2 * from + 1], nodes[2 * to + 1], along),
    });

    // Each point keeps its offset from the line between the span's ends, and that offset turns from
    // the sag into the stroke. So the rope stays tied, however its pins travel.
    for (let i = 0; i < count; i++) {
      const along = i / (count - 1);
      const belly = Math.sin(Math.PI * along);
      const start = lerp(this.startOf(from), this.startOf(to), along) + trail * belly;
      const share = this.progress(start, time);

      const now = chord(this.pose, along);
      const before = chord(this.won, along);
      const after = chord(this.picture, along);
      const hanging = placeAt(this.won.points, first + i);
      const drawn = placeAt(this.picture.points, first + i);
      const normal = this.normalAt(first, count, i);
      const aside = belly * (this.ripple(index, along, time) + this.twang(index, length, time));

      this.pose.points[2 * (first + i)] =
        now.x + lerp(hanging.x - before.x, drawn.x - after.x, share) + aside * normal.x;
      this.pose.points[2 * (first + i) + 1] =
        now.y + lerp(hanging.y - before.y, drawn.y - after.y, share) + aside * normal.y;
    }
  }

  /** Taken over a few points, so that a corner of the picture does not tear the ripple. */
  private normalAt(first: number, count: number, i: number): Place {
    const reach = Math.ceil(count / 8);
    const behind = placeAt(this.picture.points, first + Math.max(0, i - reach));
    const ahead = placeAt(this.picture.points, first + Math.min(count - 1, i + reach));
    const apart = Math.max(1, distance(behind, ahead));
    return { x: (behind.y - ahead.y) / apart, y: (ahead.x - behind.x) / apart };
  }

  /** The slack that the picture has no use for runs along the rope, until the snap takes it all. */
  private ripple(span: number, along: number, time: number): number {
    const length = this.lengths[span];
    const swell = easeInOut(during(time, timeline.lift, timeline.gathered - 0.5));
    const pull = during(time, timeline.gathered, timeline.snap) ** 3;
    const phase = (along * length) / rippleLength - time * ripplesPerSecond + scatter(span);
    return Math.min(rippleHeight, length / 14) * swell * (1 - pull) * Math.sin(turn * phase);
  }

  private twang(span: number, length: number, time: number): number {
    const since = time - timeline.snap;
    if (since <= 0 || time >= timeline.end) {
      return 0;
    }
    const rate = twangRate * lerp(0.85, 1.2, scatter(span + 0.5));
    return Math.min(2, twangSize * length) * Math.exp(-twangDecay * since) * Math.sin(turn * rate * since);
  }
}
