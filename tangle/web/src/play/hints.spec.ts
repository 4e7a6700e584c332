import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { gate } from '../../tests/boards';
import { expect, test } from '../../tests/harness';
import { stored } from '../../tests/storage';
import { apart, type Table } from '../../tests/table';

/** The gate, solved one pin at a time. */
const twoSteps = { ...gate, solution: gate.solution.map(({ node, to }) => ({ node, to })) };

async function open(table: Table, level: object) {
  await table.page.route('**/levels.json', (route) => route.fulfill({ json: [{ id: 'only', level }] }));
  await table.page.goto('#/level/only');
  await table.ready();
}

/** Where in the window the ghost's fingertip is. */
function fingertip(page: Page) {
  return page.locator('.ghost path').evaluate((hand: SVGPathElement) => {
    const { e, f } = hand.getScreenCTM()!;
    return { x: e, y: f };
  });
}

test('hints say why and how far, count once each, and earn no star @online', async ({
  page,
  table,
  hand,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(table, twoSteps);
  await expect(page.locator('.par')).toHaveText('par 2');
  await hand.tap(await table.spot(await table.along(0, 0.5)));
  await table.wait(0.1);
  await expect(page.locator('.notice')).toContainText('Tap where');

  for (const step of [1, 2]) {
    for (let asked = 0; asked < 2; asked++) {
      await table.press('Hint');
      await expect(page.locator('.notice p')).toHaveText(
        `${step} of 2. Carry it there, to clear 1 crossing.`,
      );
    }
    await table.press('Do it');
    await table.rest();
  }
  await table.solved();
  await expect(page.locator('.par')).toHaveText('par 2, with hints');
  expect(JSON.parse((await stored(page))['tangle/game/level/only']).data.hints).toBe(2);
  await page.goto('#/levels');
  await expect(page.locator('.solved')).toHaveCount(1);
  await expect(page.getByTitle('Solved in par')).toHaveCount(0);
});

test('a finger that copies the ghost puts the pin on its target, which stays meanwhile @both @online', async ({
  page,
  table,
  hand,
}) => {
  await open(table, twoSteps);
  await table.press('Hint');
  await expect(page.locator('.notice')).toContainText('1 of 2');
  await table.wait(0.4);
  const from = await fingertip(page);
  await table.wait(1.9);
  const to = await fingertip(page);

  await hand.down(from);
  await hand.move(to);
  await table.wait(1.5);
  const ring = Array.from({ length: 12 }, (_, i) =>
    table.pixel([15 + 4 * Math.cos(i / 2), 140 + 4 * Math.sin(i / 2)]),
  );
  expect((await Promise.all(ring)).some(([red, , blue, opacity]) => opacity > 100 && red > 3 * blue)).toBe(
    true,
  );
  await expect(page.locator('.notice')).toContainText('1 of 2');

  await hand.up();
  await table.rest();
  expect(apart(await table.node(0), [15, 140])).toBeLessThan(2);
  await expect(page.locator('.notice')).toBeEmpty();
});

test('the lesson on rings shows every move that its level takes @online', async ({ page, table }) => {
  await page.addInitScript(() => localStorage.setItem('tangle/learned/pin', '{"version":1,"data":true}'));
  await open(table, JSON.parse(readFileSync('../levels/09-washing.json', 'utf8')));
  const steps = (await table.look()).solution.length;

  for (let step = 0; step < steps; step++) {
    await expect(page.locator('.notice')).toContainText(`${step + 1} of ${steps}`);
    const { hold, path } = (await table.look()).solution[step];
    await table.pull([[hold.x, hold.y], ...path]);
    await table.wait(0.2);
    await table.hand.up();
    await table.wait(0.3);
  }
  await expect(page.locator('.notice')).toBeEmpty();
});
