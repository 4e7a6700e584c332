import { expect, test } from '../../tests/harness';
import { apart, curveOf, lengthOf, type Point } from '../../tests/table';
import type { Probe } from './probe';

const lowest = (curve: Point[]) => Math.max(...curve.map(([, y]) => y));

/** The markers that are not those of a board's lasting crossing. */
const crossingsOfFirstRope = ({ markers }: Probe) =>
  markers.filter((span, i) => i % 6 === 3 && span === 0).length;

/** Degrees through which a curve turns in its tightest stretch of three points. */
function sharpestBend(curve: Point[]) {
  const headings = curve.slice(1).map(([x, y], i) => Math.atan2(y - curve[i][1], x - curve[i][0]));
  const bends = headings.slice(1).map((heading, i) => Math.acos(Math.cos(heading - headings[i])));
  return (Math.max(...bends) * 180) / Math.PI;
}

/** Turns that a curve makes round a place, clockwise. */
function winding(curve: Point[], [x, y]: Point) {
  const angles = curve.map((point) => Math.atan2(point[1] - y, point[0] - x));
  const steps = angles.slice(1).map((angle, i) => angle - angles[i]);
  return steps.reduce((sum, step) => sum + Math.atan2(Math.sin(step), Math.cos(step)), 0) / (2 * Math.PI);
}

const peg: Point = [50, 60];
const onceRound: Point[] = [
  [66, 62],
  [50, 76],
  [36, 62],
  [50, 46],
];

test.describe('ropes', { tag: '@both' }, () => {
  test('sag as a catenary, and swing when let go', async ({ table, hand }) => {
    await table.open('swing');
    // 110 of rope between points 60 apart hangs 41.3 low.
    const hanging = await table.along(0);
    expect(apart(hanging, [45, 71.3])).toBeLessThan(2);

    await table.pull([hanging, [75, 55]]);
    await table.wait(0.3);
    expect((await table.along(0))[0]).toBeGreaterThan(62);
    await hand.up();
    await table.until((board) => curveOf(board, 0)[Math.floor(board.info.spans[0].count / 2)][0] < 44);
    await table.rest();
    expect(apart(await table.along(0), hanging)).toBeLessThan(2);
  });

  test('hang in round loops, never in kinks', async ({ table }) => {
    await table.open('swing');
    for (const place of [
      [24, 32],
      [20, 60],
    ] as Point[]) {
      await table.carry(1, place);
      const folded = curveOf(await table.rest(), 0);
      expect(lowest(folded)).toBeGreaterThan(80);
      expect(sharpestBend(folded)).toBeLessThan(45);
    }
  });

  test('trail a pin, pick up crossings, and drag another rope back', async ({ table, hand }) => {
    await table.open('trail');
    const [loopX] = await table.along(1);
    expect(crossingsOfFirstRope(await table.look())).toBe(0);

    await table.pull([await table.node(1), [92, 60]]);
    expect(crossingsOfFirstRope(await table.wait(1.5))).toBe(2);

    let dragged = 0;
    const watch = (board: Probe) => {
      const loop = curveOf(board, 1);
      dragged = Math.max(dragged, loopX - loop[Math.floor(loop.length / 2)][0]);
    };
    await table.lead([[20, 80]], { watch });
    await hand.up();
    expect(dragged).toBeGreaterThan(2);
  });

  test('come free of a snag when shaken, and not when held still', async ({ table, hand }) => {
    await table.open('snag');
    await table.pull([await table.along(0)]);
    await table.lead([[64, 60]], { speed: 30 });
    await table.wait(2);
    await hand.up();
    expect(crossingsOfFirstRope(await table.rest())).toBeGreaterThan(0);

    await table.pull([await table.along(0), [38, 62]]);
    await table.shake();
    await hand.up();
    expect(crossingsOfFirstRope(await table.rest())).toBe(0);
  });

  test('give their slack through a ring', async ({ table, hand }) => {
    await table.open('slack');
    expect((await table.look()).crossings).toBeGreaterThan(1);
    await table.pull([await table.along(1, 0.2), [75, 78]]);
    await table.wait(0.5);
    await hand.up();
    await table.rest();
    await table.pull([await table.along(1, 0.3), [75, 90]]);
    const pulled = await table.wait(1);
    expect(lengthOf(curveOf(pulled, 1))).toBeGreaterThan(62);
    expect(lengthOf(curveOf(pulled, 0)) + lengthOf(curveOf(pulled, 1))).toBeCloseTo(122, -1);
    await hand.up();
    await table.solved();
  });

  test('drape over a peg', async ({ table, hand }) => {
    await table.open('drape');
    expect((await table.look()).crossings).toBeGreaterThan(0);
    await table.pull([await table.along(0), [40, 45], [58, 42], [59, 78]]);
    await table.wait(0.5);
    await hand.up();
    await table.solved();
  });

  test('lock round a peg; the game shows where, and undo frees them', async ({ page, table, hand }) => {
    await table.open('capstan');
    const halo: Point = [peg[0], peg[1] + 8];
    await table.pull([await table.node(0), ...onceRound, ...onceRound, [66, 62], [95, 140]]);
    await hand.up();
    expect((await table.rest()).lock).toMatchObject({ peg: 2, span: 0 });
    await expect(page.locator('.notice')).toContainText('locked round the peg');
    expect((await table.pixel(halo))[3]).toBeGreaterThan(200);

    await page.locator('.notice').getByRole('button', { name: 'Undo' }).click();
    await table.nodeReaches(0, [70, 45]);
    expect((await table.rest()).lock).toBeNull();
    await expect(page.locator('.notice')).toBeEmpty();
  });

  test('never jump a peg, however hard they are flung', async ({ table, hand }) => {
    await table.open('capstan');
    // The rope hangs below the peg and its ends stay above, so with the line between them it loops the peg.
    const turns = (board: Probe) => {
      const curve = curveOf(board, 0);
      return Math.round(winding([...curve, curve[0]], peg));
    };
    const wound = turns(await table.rest());
    await table.pull([await table.along(0)]);
    const flings: Point[] = [
      [50, 2],
      [98, 158],
      [2, 2],
      [2, 158],
      [98, 2],
    ];
    await table.lead(flings, { speed: 2000, watch: (board) => expect(turns(board)).toBe(wound) });
    await hand.up();
    expect(turns(await table.rest())).toBe(wound);
    expect(wound).not.toBe(0);
  });
});
