import { svg } from '../shell/dom';
import { scatter } from './geometry';

/** What stands for a picture that is not yet won: a looping line, different for each. */
export function scribble(seed: number): SVGSVGElement {
  const points = Array.from({ length: 11 }, (_, i) => {
    const angle = i * 2.2 + scatter(seed + i / 16) * 1.1 + seed;
    const radius = 26 + 20 * scatter(seed * 3 + i / 16);
    return [50 + radius * Math.cos(angle), 62 + radius * Math.sin(angle)];
  });
  const between = (i: number): number[] => points[i].map((value, axis) => (value + points[i + 1][axis]) / 2);
  const curves = points.slice(1, -1).map((point, i) => `Q${point} ${between(i + 1)}`);
  return svg(
    'svg',
    { class: 'scribble', viewBox: '0 0 100 160', 'aria-hidden': 'true' },
    svg('path', { d: `M${between(0)}${curves.join('')}` }),
  );
}
