import type { Brush } from '../draw/brush';
import { easeOut, lerp, type Place } from '../draw/geometry';
import { markerStride, paintMarkers, ringAround } from '../draw/markers';
import { spriteMaker } from '../draw/sprite';
import { reducedMotion } from '../shell/settings';
import { themeColour } from '../shell/theme';

/** Seconds for a new marker to close in on its crossing, and for the ripple of a cleared one to fade. */
const arrivalTime = 0.16;
const rippleTime = 0.35;

/** A crossing that lasted less than this many seconds was only brushed, and leaves no ripple. */
const noticedAfter = 0.4;

/** More ripples than this at once are only clutter. */
const mostRipples = 6;

const rippleSprite = spriteMaker<string>(1.2, (pen, ink) => {
  pen.strokeStyle = ink;
  pen.lineWidth = 0.15;
  pen.stroke(ringAround({ x: 0, y: 0 }, 1));
});

interface Mark extends Place {
  id: number;
  age: number;
}

/** The markers with their comings and goings. Each is drawn in full from the frame that it appears. */
export class Marks {
  /** One for each of the game's markers, and in their order, which is that of their ids. */
  private live: Mark[] = [];
  private spare: Mark[] = [];
  private readonly ripples: Mark[] = [];
  private readonly rippleInk = themeColour('good');

  get moving(): boolean {
    return this.ripples.length > 0 || this.live.some(({ age }) => age < arrivalTime);
  }

  advance(seconds: number, markers: Float32Array): void {
    const { live: before, spare: now, ripples } = this;
    for (const ripple of ripples) {
      ripple.age += seconds;
    }
    while (ripples.length > 0 && ripples[0].age >= rippleTime) {
      ripples.shift();
    }

    let next = 0;
    let count = 0;
    for (let i = 0; i < markers.length; i += markerStride) {
      const id = markers[i];
      while (next < before.length && before[next].id < id) {
        this.clear(before[next++]);
      }
      const kept = next < before.length && before[next].id === id;
      const mark = kept ? before[next++] : { id, x: 0, y: 0, age: -seconds };
      mark.x = markers[i + 1];
      mark.y = markers[i + 2];
      mark.age += seconds;
      now[count++] = mark;
    }
    while (next < before.length) {
      this.clear(before[next++]);
    }
    now.length = count;
    this.live = now;
    this.spare = before;
  }

  paint(brush: Brush, markers: Float32Array): void {
    for (const { x, y, age } of this.ripples) {
      const share = age / rippleTime;
      brush.stamp(rippleSprite(this.rippleInk), x, y, lerp(2, 6.5, easeOut(share)), 0.8 * (1 - share) ** 2);
    }
    paintMarkers(brush, markers, this.sizeOf);
  }

  private readonly sizeOf = (index: number): number => {
    const age = this.live[index]?.age ?? 0;
    return age >= arrivalTime || reducedMotion() ? 1 : lerp(1.5, 1, easeOut(age / arrivalTime));
  };

  private clear(mark: Mark): void {
    if (mark.age > noticedAfter && this.ripples.length < mostRipples && !reducedMotion()) {
      mark.age = 0;
      this.ripples.push(mark);
    }
  }
}
