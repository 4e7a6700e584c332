import type { Page } from '@playwright/test';
import { expect, test } from '../../tests/harness';
import type { Table } from '../../tests/table';

/** Takes over the page's frames. The function returned shows frames with these seconds between them. */
async function ownFrames(page: Page, table: Table) {
  await table.until(({ drawing }) => !drawing);
  const show = await page.evaluateHandle(() => {
    let now = 0;
    let waiting: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);

    return (gaps: number[]) => {
      for (const gap of gaps) {
        const due = waiting;
        waiting = [];
        now += 1000 * gap;
        due.forEach((callback) => callback(now));
      }
    };
  });
  return (gaps: number[]) => show.evaluate((show, gaps) => show(gaps), gaps);
}

function farthestApart(a: number[], b: number[]) {
  return Math.max(...a.map((value, i) => Math.abs(value - b[i])));
}

test(
  'a drag and its swing are the same at 30, 60 and 120 Hz',
  { tag: '@both' },
  async ({ page, table, hand }) => {
    await page.addInitScript(() => localStorage.clear());
    const swings: number[][] = [];

    for (const rate of [30, 60, 120]) {
      await page.goto('about:blank');
      await table.open('pendulum');
      const [from, to] = [await table.spot(await table.node(0)), await table.spot([12, 40])];
      const show = await ownFrames(page, table);

      await hand.down(from);
      await hand.move(to, { steps: 1 });
      await show([1 / 60, 1 / 120, ...Array(rate / 2).fill(1 / rate)]);
      await hand.up();
      await show(Array(rate / 5).fill(1 / rate));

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
  const show = await ownFrames(page, table);
  await hand.down(from);
  await hand.move(to);
  await show(Array(40).fill(1 / 60));
  const before = await table.look();

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await show([600]);

  const after = await table.look();
  expect([before.fingers[0], after.fingers[0]]).toEqual([1, 0]);
  expect(farthestApart(before.points, after.points)).toBeGreaterThan(0);
  expect(farthestApart(before.points, after.points)).toBeLessThan(10);
});
