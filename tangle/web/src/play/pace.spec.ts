import { expect, test } from '../../tests/harness';

function farthestApart(a: number[], b: number[]) {
  return Math.max(...a.map((value, i) => Math.abs(value - b[i])));
}

test(
  'a drag and its swing are the same at 30, 60 and 120 Hz',
  { tag: '@both' },
  async ({ page, table, hand }) => {
    await page.addInitScript(() => localStorage.clear());
    const swings: number[][] = [];
    await table.open('pendulum');

    for (const rate of [30, 60, 120]) {
      await page.reload();
      await table.ready();
      await table.rest();
      const [from, to] = [await table.spot(await table.node(0)), await table.spot([12, 40])];

      await hand.down(from);
      await hand.move(to, { steps: 1 });
      await table.show([1 / 60, 1 / 120, ...Array(rate / 2).fill(1 / rate)]);
      await hand.up();
      await table.show(Array(rate / 5).fill(1 / rate));

      const { points, atRest } = await table.look();
      expect(atRest).toBe(false);
      swings.push(points);
    }
    expect(farthestApart(swings[0], swings[1])).toBeLessThan(0.01);
    expect(farthestApart(swings[0], swings[2])).toBeLessThan(0.01);
  },
);

test('ten minutes in a hidden tab pass as a moment', { tag: '@both' }, async ({ page, table, hand }) => {
  await table.open('pendulum');
  const [from, to] = [await table.spot(await table.node(0)), await table.spot([12, 40])];
  await hand.down(from);
  await hand.move(to);
  await table.show(Array(40).fill(1 / 60));
  const before = await table.look();

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await table.show([600]);

  const after = await table.look();
  expect([before.fingers[0], after.fingers[0]]).toEqual([1, 0]);
  expect(farthestApart(before.points, after.points)).toBeGreaterThan(0);
  expect(farthestApart(before.points, after.points)).toBeLessThan(10);
  expect((await table.rest()).points.every((place) => place >= 0 && place <= 160)).toBe(true);
});
