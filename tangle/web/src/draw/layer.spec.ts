import type { Page } from '@playwright/test';
import { pixelsOf } from '../../tests/graphics';
import { expect, test } from '../../tests/harness';
import type { Point } from '../../tests/table';
import { boardHeight, boardWidth } from './geometry';

const layerOf = (page: Page) => page.locator('.gpu-layer');
const pictureOf = (page: Page) => pixelsOf(page, [0, 0], [boardWidth, boardHeight]);

/** What the system does when it needs the graphics processor for something else, and afterwards. */
async function takeWebGl(page: Page) {
  const switches = await layerOf(page).evaluateHandle((layer: HTMLCanvasElement) =>
    layer.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
  );
  await switches.evaluate((switches) => switches.loseContext());
  await expect(layerOf(page)).toBeHidden();
  return async () => {
    await switches.evaluate((switches) => switches.restoreContext());
    await expect(layerOf(page)).toBeVisible();
  };
}

/** The mean difference of a channel, out of 255, over the pixels that either picture paints. */
function difference(one: Uint8ClampedArray, other: Uint8ClampedArray) {
  let [sum, painted] = [0, 0];
  for (let at = 0; at < one.length; at += 4) {
    const [a, b] = [one[at + 3], other[at + 3]];
    painted += Number(a + b > 0);
    sum += Math.abs(a - b);
    for (let tone = at; tone < at + 3; tone++) {
      sum += Math.abs(a * one[tone] - b * other[tone]) / 255;
    }
  }
  return sum / painted / 4;
}

for (const [board, colorScheme] of [
  ['ladder', 'light'],
  ['slack', 'dark'],
  ['snag', 'light'],
] as const) {
  test(`WebGL and the pen paint the ${board} alike`, { tag: '@both' }, async ({ page, table }) => {
    await page.emulateMedia({ colorScheme });
    await table.open(board);
    await table.rest();
    await expect(layerOf(page)).toBeVisible();
    const byWebGl = await pictureOf(page);

    const giveBack = await takeWebGl(page);
    await table.rest();
    expect(difference(byWebGl, await pictureOf(page))).toBeLessThan(8);

    await giveBack();
    await table.rest();
    expect(difference(byWebGl, await pictureOf(page))).toBe(0);
  });
}

test('a drag goes on while WebGL is lost and given back', async ({ page, table, hand }) => {
  await table.open('swing');
  await table.pull([await table.node(0), [15, 70]]);
  const giveBack = await takeWebGl(page);
  await table.lead([[40, 100]]);
  await table.nodeReaches(0, [40, 100]);
  await giveBack();
  await table.lead([[20, 110]]);
  await table.nodeReaches(0, [20, 110]);
  await hand.up();
  await table.rest();
  expect((await table.pixel(await table.node(0)))[3]).toBe(255);
});

test('more boards than a page may have contexts for are each painted by WebGL', async ({ page, table }) => {
  const warnings: string[] = [];
  page.on('console', (message) => /too many active/i.test(message.text()) && warnings.push(message.text()));
  for (let visit = 0; visit < 18; visit++) {
    await table.open(visit % 2 ? 'gate' : 'latch');
    await expect(layerOf(page)).toBeVisible();
  }
  expect(warnings).toEqual([]);
});

test.describe('by the clock, with WebGL set up as for a player', () => {
  test.use({ realFrames: true });

  test('the screen shows a pin where it is, and not where it was', async ({ page, table }) => {
    const paintedAt = async (place: Point) => {
      const clip = { ...(await table.spot(place)), width: 2, height: 2 };
      const bare = await page.screenshot({ clip, style: '.gpu-layer { opacity: 0 }' });
      return !bare.equals(await page.screenshot({ clip }));
    };
    await table.open('swing');
    await table.rest();
    const from = await table.node(0);
    expect([await paintedAt(from), await paintedAt([15, 90])]).toEqual([true, false]);

    await table.carry(0, [15, 90]);
    await table.rest();
    expect([await paintedAt(from), await paintedAt(await table.node(0))]).toEqual([false, true]);
  });
});
