import type { Game, LevelInfo } from 'tangle-rules';
import { dyeSpans, paintBoard, ropeBoldness } from '../draw/board';
import { brushOf } from '../draw/brush';
import { during, easeInOut, easeOut, lerp, meanOf, type Place } from '../draw/geometry';
import { hem, outline, paintHem } from '../draw/hem';
import { isDark, reducedMotion } from '../shell/settings';
import { playSound, pluck, vibrate } from '../shell/sound';
import { paintGleam, paintGlow, paintThreads, soak } from './flourish';
import { Flow, type Pose } from './flow';
import { Sheet } from './sheet';
import { timeline } from './timeline';

/** In the picture the hardware is only a tack at each joint. */
const tackSize = 0.42;

/** Notes that climb while the ropes flow: the time of each, and its place in the scale. */
const ascent = [0, 0.38, 0.7, 0.97, 1.2, 1.4, 1.57, 1.71, 1.83].map((time, order) => ({
  time,
  note: 2 + order,
}));

/** The ropes of a won board flow into its picture, snap tight, and take colour. */
export class Reveal {
  private time = 0;
  private readonly flow: Flow;
  private readonly wound: Float32Array;
  private readonly middle: Place;
  private readonly behind: Sheet;
  private readonly inFront: Sheet;

  constructor(
    game: Game,
    private readonly info: LevelInfo,
    private readonly onLanding: () => void,
  ) {
    const { points, nodes, wound } = game.frame();
    this.wound = wound.slice();
    const won: Pose = { points: points.slice(), nodes: nodes.slice() };
    const picture: Pose = {
      points: game.picturePoints().slice(),
      nodes: Float32Array.from(info.nodes.flatMap((node) => node.at)),
    };
    this.flow = new Flow(info, won, picture);
    this.middle = meanOf(picture.points);
    this.behind = new Sheet(info, false);
    this.inFront = new Sheet(info, true);
  }

  get finished(): boolean {
    return this.time >= timeline.end;
  }

  /** Shows the finished picture at once, in silence. */
  skip(): void {
    this.time = timeline.end;
  }

  advance(seconds: number): void {
    const before = this.time;
    this.time = reducedMotion() ? timeline.end : Math.min(timeline.end, before + seconds);
    const reached = (moment: number): boolean => before <= moment && moment < this.time;

    if (reached(timeline.snap)) {
      playSound('win');
      vibrate([18, 50, 10]);
      this.onLanding();
    } else {
      ascent.filter(({ time }) => reached(time)).forEach(({ note }) => pluck(note, 0.09));
    }
  }

  paint(pen: CanvasRenderingContext2D): void {
    const { info, time, middle } = this;
    const { points, nodes } = this.flow.at(time);
    const since = time - timeline.snap;
    const bloom = during(time, timeline.snap - 0.05, timeline.bloomed);
    const dyes = dyeSpans(info, isDark() ? 1 - easeOut(bloom) : 0);
    const width = info.ropeWidth * ropeBoldness;

    // Now, while the ropes draw breath, a long frame goes unseen. At the snap it would not.
    this.behind.prepare(pen);
    this.inFront.prepare(pen);

    pen.save();
    pen.clip(outline(hem));
    if (bloom > 0) {
      this.behind.paint(pen);
      soak(pen, middle, bloom);
    }
    const flare = easeInOut(during(time, 1.2, timeline.snap)) * (1 - easeInOut(during(since, 0.1, 1.7)));
    paintGlow(pen, middle, since, flare * (isDark() ? 0.6 : 0.8));

    pen.globalAlpha = 1 - during(time, 0.3, 1.2);
    paintHem(pen, 1);
    pen.globalAlpha = 1;

    const size = lerp(1, tackSize, easeInOut(during(time, timeline.gathered - 0.5, timeline.snap)));
    paintBoard(brushOf(pen), info, points, nodes, {
      dyes,
      wound: this.wound.map((units) => units * (1 - during(time, 0, 0.5))),
      nodeSize: (node) => (info.nodes[node].kind === 'peg' ? 1 : size),
      between: () => {
        paintGleam(pen, info, points, width, during(time, 0, 0.7));
        paintGleam(pen, info, points, width, during(time, timeline.bloomed - 0.2, timeline.end - 0.15));
      },
    });

    if (since > 0) {
      pen.globalAlpha = easeOut(during(since, 0.1, 0.7));
      this.inFront.paint(pen);
      pen.globalAlpha = 1;
    }
    paintThreads(pen, info, points, dyes, middle, since);
    pen.restore();
  }
}
