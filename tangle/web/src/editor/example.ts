import type { Draft, Point, TangleModule } from 'tangle-rules';

// prettier-ignore
const strokes: Point[][] = [
  [[10, 94], [90, 94], [72, 120], [28, 120], [10, 94]],
  [[50, 94], [50, 32], [86, 78], [50, 94]],
  [[50, 32], [10, 94]],
];

const fills: [...Point, string][] = [
  [50, 110, '#e4572e'],
  [60, 65, '#2e86de'],
  [40, 75, '#f2b01e'],
];

/** A boat, made as a player would make it. The caller deletes it. */
export function exampleDraft(rules: TangleModule): Draft {
  const draft = new rules.Draft('');
  const steps = [
    ...strokes.map((stroke) => () => draft.addStroke(stroke)),
    ...fills.map(
      ([x, y, colour]) =>
        () =>
          draft.paint(x, y, 1, colour),
    ),
    () =>
      draft.addDetail(
        Array.from({ length: 41 }, (_, i) => [10 + 2 * i, 130 + 2.5 * Math.sin(i / 1.6)]),
        '#2e86de',
      ),
    () => draft.setTitle('Boat'),
  ];
  for (const step of steps) {
    step();
    draft.commit();
  }
  return draft;
}
