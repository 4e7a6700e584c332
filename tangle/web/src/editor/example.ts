import type { Brush, Draft, Point, TangleModule } from 'tangle-rules';

// prettier-ignore
const strokes: Point[][] = [
  [[10, 94], [90, 94], [72, 120], [28, 120], [10, 94]],
  [[50, 94], [50, 32], [86, 78], [50, 94]],
  [[50, 32], [10, 94]],
];

const fills: [...Point, string][] = [
  [50, 110, '#f2795a'],
  [60, 65, '#fff1cf'],
  [40, 75, '#ffd45e'],
];

const aids = { zoom: 1, snap: false, mirror: false };

function brush(colour: string, width = 1): Brush {
  return { colour, width, layer: 'over' };
}

/** A boat, made as a player would make it. The caller deletes it. */
export function exampleDraft(rules: TangleModule): Draft {
  const draft = new rules.Draft('');
  const steps = [
    ...strokes.map(
      (line) => () =>
        draft.addStroke(
          line.map(([x, y]) => ({ x, y })),
          aids,
        ),
    ),
    () => draft.setScenery('sea', ''),
    ...fills.map(
      ([x, y, colour]) =>
        () =>
          draft.paintAt({ x, y }, 1, colour),
    ),
    () => draft.addFigure('circle', { x: 82, y: 22 }, { x: 90, y: 22 }, brush('#ffd45e'), aids),
    () => draft.addFigure('cloud', { x: 22, y: 30 }, { x: 36, y: 30 }, brush('#ffffff'), aids),
    ...[35, 50, 65].map((x) => () => draft.addLine([{ x, y: 106 }], brush('#fff1cf', 3), aids)),
    () => draft.setTitle('Boat'),
  ];
  for (const step of steps) {
    step();
    draft.commit();
  }
  return draft;
}
