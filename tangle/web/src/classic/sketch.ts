import type { Classic } from 'tangle-rules';
import { placeAt, type Place } from '../draw/geometry';
import { svg } from '../shell/dom';
import { Camera } from './camera';

const size = 400;

/** A small picture of a game as it lies. */
export function sketch(game: Classic): SVGSVGElement {
  const points = game.points();
  const count = points.length / 2;
  const camera = Object.assign(new Camera(), { width: size, height: size });
  camera.fit(points);
  camera.glide(1);

  const placeOf = (point: number): Place => camera.toScreen(placeAt(points, point));
  const path = [...game.lines()].map(
    (point, end) => `${end % 2 ? 'L' : 'M'}${placeOf(point).x} ${placeOf(point).y}`,
  );
  const radius = Math.min(14, 48 / Math.sqrt(count));
  const pins = Array.from({ length: count }, (_, point) =>
    svg('circle', { cx: placeOf(point).x, cy: placeOf(point).y, r: radius }),
  );

  return svg(
    'svg',
    { class: 'sketch', viewBox: `0 0 ${size} ${size}`, 'aria-hidden': 'true' },
    svg('path', { d: path.join(''), 'stroke-width': radius ** 1.5 / 14 }),
    ...pins,
  );
}
