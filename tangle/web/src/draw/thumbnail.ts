import type { LevelInfo } from 'tangle-rules';
import { svg } from '../shell/dom';
import { boardHeight, boardWidth } from './geometry';

/** A level's finished picture, to be shown small. */
export function thumbnail(info: LevelInfo): SVGSVGElement {
  const decor = (front: boolean): SVGElement[] =>
    info.decor
      .filter((piece) => piece.front === front)
      .map((piece) =>
        svg('path', {
          d: piece.path,
          fill: piece.fill || 'none',
          stroke: piece.stroke || 'none',
          'stroke-width': piece.width,
        }),
      );
  const ropes = info.spans.map((span) => svg('path', { d: span.picture, stroke: span.colour }));

  return svg(
    'svg',
    { class: 'thumbnail', viewBox: `0 0 ${boardWidth} ${boardHeight}`, 'aria-hidden': 'true' },
    svg(
      'g',
      { fill: 'none', 'stroke-width': 2.4, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
      ...decor(false),
      ...ropes,
      ...decor(true),
    ),
  );
}
