import type { Draft, Point, TangleModule } from 'tangle-rules';

// prettier-ignore
const strokes: Point[][] = [
  [[14, 96], [86, 96], [70, 120], [30, 120], [14, 96]],
  [[50, 96], [50, 26], [84, 78], [50, 78]],
  [[50, 26], [18, 78], [50, 78]],
];

const fills: [...Point, string][] = [
  [50, 110, '#e4572e'],
  [60, 65, '#2e86de'],
  [40, 65, '#f2b01e'],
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
