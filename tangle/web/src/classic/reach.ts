import { clamp, distance, type Place } from '../draw/geometry';

/** Of the cloth round a press, no more than this share may take a point. The rest is for panning. */
const mostTaken = 0.1;

/** CSS pixels: how far round the press the cloth is sampled, and how closely. */
const around = 72;
const sampleSpacing = 8;

/** A press this close to a point's middle, in CSS pixels, always takes it. */
const leastReach = 5;

/** How near to a point a press must be to drag it at once: `most` where there is room, and less in a crowd. */
export function reachAmong(points: Place[], at: Place, most: number): number {
  const near = points.filter((point) => distance(point, at) < 2 * around);
  const gaps: number[] = [];
  for (let x = at.x - around; x <= at.x + around; x += sampleSpacing) {
    for (let y = at.y - around; y <= at.y + around; y += sampleSpacing) {
      gaps.push(near.reduce((gap, point) => Math.min(gap, distance(point, { x, y })), most));
    }
  }
  return clamp(gaps.sort((a, b) => a - b)[Math.floor(mostTaken * gaps.length)], leastReach, most);
}
