import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { denyWebGl } from '../../tests/graphics';
import { expect, test } from '../../tests/harness';
import { recordMarks } from '../../tests/marks';
import { curveOf, type Table } from '../../tests/table';

async function marksFollowTheCount({ page, table }: { page: Page; table: Table }) {
  await table.open('trail');
  const recorded = await recordMarks(page);
  await table.carry(1, [92, 60]);
  await table.carry(1, [20, 80]);

  const frames = await recorded();
  expect(frames).toContainEqual([1, 1]);
  expect(frames).toContainEqual([3, 3]);
  expect(frames.filter(([drawn, counted]) => drawn !== counted)).toEqual([]);
}

test('every frame marks exactly the crossings that it counts', { tag: '@both' }, marksFollowTheCount);

test('so does every frame at 120 Hz, where two share a tick', async ({ page, table }) => {
  await table.open('trail');
  const recorded = await recordMarks(page);
  await table.pull([await table.node(1)]);
  await table.hand.move(await table.spot([92, 60]));
  await table.show(Array(90).fill(1 / 120));

  const frames = await recorded();
  expect(new Set(frames.map(([drawn]) => drawn)).size).toBeGreaterThan(2);
  expect(frames.filter(([drawn, counted]) => drawn !== counted)).toEqual([]);
});

test('so does every frame without WebGL', async ({ page, table }) => {
  await page.addInitScript(denyWebGl);
  await marksFollowTheCount({ page, table });
});

test(
  'ropes that lie along each other, or meet at a point, count once and steadily',
  { tag: '@both' },
  async ({ page, table }) => {
    await table.open('overlap');
    const ids = async () => (await table.look()).markers.filter((_, i) => i % 6 === 0);
    const atFirst = await ids();
    expect(atFirst).toHaveLength(2);

    const recorded = await recordMarks(page);
    await table.carry(6, [12, 135]);
    await table.show(Array(120).fill(1 / 120));
    expect(new Set((await recorded()).map(String))).toEqual(new Set(['2,2']));
    expect(await ids()).toEqual(atFirst);
  },
);

test('a board that is dragged into a clump has few markers, and counts them all', async ({ page, table }) => {
  const level = JSON.parse(readFileSync('../levels/17-flower.json', 'utf8'));
  await page.route('**/levels.json', (route) => route.fulfill({ json: [{ id: 'only', level }] }));
  await page.goto('#/level/only');
  await table.ready();
  for (const [pin, x, y] of [
    [2, 60, 70],
    [5, 40, 50],
    [3, 75, 65],
    [6, 45, 62],
    [4, 55, 45],
  ]) {
    await table.pull([await table.node(pin)]);
    await table.lead([[x, y]], { speed: 200 });
    await table.hand.up();
    await table.wait(0.2);
  }
  const recorded = await recordMarks(page);
  await table.wait(0.2);

  const [drawn, counted] = (await recorded()).at(-1)!;
  expect(counted).toBeGreaterThan(50);
  expect(drawn).toBeGreaterThan(3);
  expect(drawn).toBeLessThan(20);
});

test('at a crossing one rope is seen to lie over the other', { tag: '@both' }, async ({ table }) => {
  await table.open('overlap');
  const { markers } = await table.rest();
  const at = markers.findIndex((span, i) => i % 6 === 3 && span === 0) - 2;
  const [red, , blue] = await table.pixel([markers[at], markers[at + 1]]);
  expect(blue).toBeGreaterThan(red + 60);
});

test('ten ropes differ from each other and from the cloth, by day and by night', async ({ page, table }) => {
  await table.open('ladder');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const board = await table.rest();
    const cloth = await page.locator('.cloth').evaluate((cloth) => getComputedStyle(cloth).backgroundColor);
    const colours = [cloth.match(/\d+/g)!.map(Number)];

    for (let span = 0; span < 10; span++) {
      const seen = await Promise.all(
        curveOf(board, span)
          .slice(10, 26)
          .map((place) => table.pixel(place)),
      );
      colours.push([0, 1, 2].map((tone) => seen.reduce((sum, pixel) => sum + pixel[tone], 0) / seen.length));
    }
    const gaps = colours.flatMap((one, i) =>
      colours.slice(0, i).map((other) => Math.hypot(...one.map((tone, k) => tone - other[k]))),
    );
    expect(Math.min(...gaps), `the nearest two, of 441, in the ${colorScheme}`).toBeGreaterThan(40);
  }
});
