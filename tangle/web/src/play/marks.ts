import { easeOut, lerp, type Place } from '../draw/geometry';
import { markerStride, paintMarkers, ringAround } from '../draw/markers';
import { stroke } from '../draw/rope';
import { reducedMotion } from '../shell/settings';
import { themeColour } from '../shell/theme';

/** Seconds for a new marker to close in on its crossing, and for the ripple of a cleared one to fade. */
const arrivalTime = 0.16;
const rippleTime = 0.35;

/** A crossing that lasted less than this many seconds was only brushed, and leaves no ripple. */
const noticedAfter = 0.4;

/** The markers with their comings and goings. Each is drawn in full from the frame that it appears. */
export class Marks {
  private live = new Map<number, Place & { age: number }>();
  private ripples: (Place & { age: number })[] = [];
  private readonly rippleInk = themeColour('good');

  get moving(): boolean {
    return this.ripples.length > 0 || [...this.live.values()].some(({ age }) => age < arrivalTime);
  }

  advance(seconds: number, markers: Float32Array): void {
    const gone = this.live;
    this.live = new Map();
    for (let i = 0; i < markers.length; i += markerStride) {
      const id = markers[i];
      const age = (gone.get(id)?.age ?? -seconds) + seconds;
      this.live.set(id, { x: markers[i + 1], y: markers[i + 2], age });
      gone.delete(id);
    }

    this.ripples = this.ripples.filter((ripple) => (ripple.age += seconds) < rippleTime);
    for (const mark of gone.values()) {
      if (mark.age > noticedAfter && !reducedMotion()) {
        this.ripples.push({ ...mark, age: 0 });
      }
    }
  }

  paint(pen: CanvasRenderingContext2D, markers: Float32Array): void {
    for (const ripple of this.ripples) {
      const share = ripple.age / rippleTime;
      pen.globalAlpha = 0.8 * (1 - share);
      stroke(pen, ringAround(ripple, lerp(2, 6.5, easeOut(share))), this.rippleInk, 0.7 * (1 - share));
    }
    pen.globalAlpha = 1;

    paintMarkers(pen, markers, (id) => {
      const share = reducedMotion() ? 1 : Math.min(1, (this.live.get(id)?.age ?? 0) / arrivalTime);
      return lerp(1.5, 1, easeOut(share));
    });
  }
}
