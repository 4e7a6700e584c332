import type { Place } from '../draw/geometry';

export const arrows: Record<string, Place> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest thing that way, where straying to the side counts double. */
export function nearestTowards<Thing extends Place>(
  things: Thing[],
  from: Place,
  way: Place,
): Thing | undefined {
  const ahead = (to: Place): number => (to.x - from.x) * way.x + (to.y - from.y) * way.y;
  const cost = (to: Place): number =>
    ahead(to) + 2 * Math.abs((to.x - from.x) * way.y - (to.y - from.y) * way.x);
  return things.filter((thing) => ahead(thing) > 1).sort((a, b) => cost(a) - cost(b))[0];
}
