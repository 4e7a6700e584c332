import { readFileSync } from 'node:fs';
import { denyWebGl } from '../../tests/graphics';
import { expect, test } from '../../tests/harness';
import type { Table } from '../../tests/table';
import type { Point } from 'tangle-rules';

async function open(table: Table, file: string) {
  const level = JSON.parse(readFileSync(file, 'utf8'));
  await table.page.route('**/levels.json', (route) => route.fulfill({ json: [{ id: 'only', level }] }));
  await table.page.goto('#/level/only');
  await table.ready();
}

async function coils(table: Table) {
  const { markers } = await table.look();
  return markers.filter((span, i) => i % 6 === 3 && span === markers[i + 1]).length;
}

/** Takes the rope at a place and gives it five uneven strokes, in about two thirds of a second. */
async function shakeAt(table: Table, [x, y]: Point) {
  await table.pull([[x, y]]);
  await table.lead(
    [6, -5, 8, -4, 6].map((swing, i): Point => [x + swing, y + (i % 3)]),
    { speed: 80 },
  );
  await table.hand.up();
  await table.rest();
}

test("a thumb that follows the lesson throws off all of level 10's coils @online", async ({
  page,
  table,
}) => {
  await open(table, '../levels/10-well.json');
  await expect(page.locator('.notice')).toContainText('Coils!');
  expect(await coils(table)).toBeGreaterThan(1);

  const { hold } = (await table.look()).coilShake!;
  await shakeAt(table, [hold.x, hold.y]);
  expect(await coils(table)).toBe(0);
});

test('coils are still there after a reload, and a hint says what a shake is for @online', async ({
  page,
  table,
}) => {
  await page.addInitScript(denyWebGl);
  await open(table, '../rules/samples/boards/garland.json');
  await shakeAt(table, await table.along(0, 0.2));
  expect(await coils(table)).toBe(2);
  const { wound } = await table.look();
  expect(Math.max(...wound)).toBeGreaterThan(5);

  await page.reload();
  await table.ready();
  expect((await table.look()).wound).toEqual(wound);
  expect(await coils(table)).toBe(2);
  await table.press('Hint');
  await expect(page.locator('.notice')).toContainText('Shake it there, to throw off 2 coils.');
  await table.press('Do it');
  await table.solved();
});

test('two coils that hold each other say so, and part at a shake of the rope between @online', async ({
  page,
  table,
}) => {
  await open(table, '../rules/samples/boards/clasp.json');
  await shakeAt(table, await table.along(0, 0.15));
  expect(await coils(table)).toBe(2);
  await expect(page.locator('.notice')).toContainText('One shake must reach both.');

  await shakeAt(table, await table.along(1));
  expect(await coils(table)).toBe(0);
});

test('a lock that a level starts with offers no undo @online', async ({ page, table }) => {
  await open(table, '../levels/39-frog.json');
  const [{ hold }] = (await table.look()).solution;
  await shakeAt(table, [hold.x, hold.y]);
  await expect(page.locator('.notice')).toContainText('Carry its pin back round.');
  await expect(page.locator('.notice button')).toHaveCount(0);
});

test('a last crossing that is a curl at a pin winds in by itself @online', async ({ table }) => {
  await open(table, '../rules/samples/boards/curl.json');
  expect((await table.look()).crossings).toBe(1);
  await table.carry(1, [27, 70]);
  await table.solved();
  expect((await table.look()).wound[1]).toBeGreaterThan(0);
});
