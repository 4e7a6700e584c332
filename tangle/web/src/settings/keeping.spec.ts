import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { campaign } from '../../tests/boards';
import { ClassicTable } from '../../tests/classic';
import { expect, test } from '../../tests/harness';
import { exportFile, importFile, store, stored } from '../../tests/storage';

/** What the first release left in a browser after some play, its false records too. */
const firstRelease = JSON.parse(readFileSync(new URL('storage-1.json', import.meta.url), 'utf8'));

async function restore(page: Page) {
  await page.evaluate((all) => Object.assign(localStorage, all) && null, firstRelease);
  await page.reload();
}

test.beforeEach(async ({ page, table }) => {
  await table.page.route('**/levels.json', (route) => route.fulfill({ json: campaign }));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('');
});

test('rope games stored by version 1 open with their boards, moves, undo and time', async ({
  page,
  table,
}) => {
  await restore(page);
  await table.open('gate');
  await expect(page.locator('.counters')).toHaveText(/2 moves.*0:30/);
  await table.nodeReaches(0, [15, 140], 4);
  await table.press('Undo');
  await table.nodeReaches(0, [25, 30]);
  await table.nodeReaches(1, [85, 30], 4);
  await table.press('Undo');
  await table.nodeReaches(1, [75, 30]);

  await page.goto('#/');
  await table.press('Received (1)', 'link');
  await table.press(/Kite.*Under way, 0:10/, 'link');
  await table.ready();
  await expect(page.locator('.counters')).toHaveText(/1 move.*0:10/);

  await page.goto('#/editor');
  await expect(page.getByRole('list', { name: 'Drafts' }).getByRole('link')).toHaveCount(1);
  expect(Object.keys(await stored(page)).join()).not.toContain('damaged');
});

test('of the records of version 1, the false ones are dropped and the true ones stay', async ({
  page,
  table,
}) => {
  await restore(page);
  await page.goto('#/levels');
  await expect(page.locator('li:has(.solved) small')).toHaveText('1 move');
  await expect(page.getByTitle('Solved in par')).toHaveCount(1);
  await table.open('latch');
  await table.solved();
  await expect(page.locator('.time')).toBeEmpty();
  await table.press('Again');
  await table.solve();
  await page.goto('#/levels');
  await expect(page.locator('li:has(.solved) small')).toHaveText(/1 move · \d:\d\d/);

  await page.goto('#/classic');
  for (const [points, record] of [
    ['6', 'Your best: 6 moves · 0:11'],
    ['7', 'Your best: 7 moves'],
    ['12', 'Move the points until no lines cross.'],
  ]) {
    await page.getByRole('spinbutton').fill(points);
    await expect(page.locator('.new-puzzle .faint')).toHaveText(record);
  }
});

test('Classic games of version 1 are all listed, and only honest ones can set a record', async ({
  page,
  hand,
  table,
}) => {
  await restore(page);
  await table.press('Settings');
  const games = Object.values(JSON.parse(await exportFile(page)).stores.classic) as {
    data: { save: string; ranked: boolean };
  }[];
  expect(games.filter(({ data }) => data.ranked).map(({ data }) => JSON.parse(data.save).title)).toEqual([
    '8 points',
  ]);

  await page.goto('#/classic');
  await expect(page.getByRole('list', { name: 'Under way' }).locator('strong')).toHaveText([
    '5 points',
    '8 points',
    '6 points',
  ]);
  await expect(page.getByRole('list', { name: 'Untangled' }).locator('strong')).toHaveText([
    '7 points',
    '12 points',
  ]);

  // This one was left just after Again, with its winning moves waiting to be redone.
  await table.press(/^6 points/, 'link');
  const classic = new ClassicTable(page, hand);
  while ((await classic.atRest()).crossings > 0) {
    await table.press('Redo');
  }
  await expect(page.getByRole('heading')).toHaveText('Untangled');
  expect((await stored(page))['tangle/classic-best/6']).toBe(firstRelease['tangle/classic-best/6']);
});

test('a setting with an unknown value is named once, and the others stay', async ({ page }) => {
  await store(page, 'settings/', { theme: 'dark', sound: 'loud' });
  await page.reload();
  await expect(page.getByText('The setting “Sound” had a value that Tangle does not know')).toBeVisible();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('.toast')).toHaveCount(0);
});

test('the browser is asked to keep the storage once there is something to keep', async ({ page, table }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((sessionStorage.asked = 'yes'));
  });
  await page.reload();
  await table.open('latch');
  expect(await page.evaluate('sessionStorage.asked')).toBeUndefined();
  await table.solve();
  expect(await page.evaluate('sessionStorage.asked')).toBe('yes');
});

test('on an iPhone, the advice to install carries progress into the empty app', async ({ page, table }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: 'installed' in sessionStorage }));
  await restore(page);
  await table.press('Keep your progress');
  await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  const file = await exportFile(page);

  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.installed = 'yes';
  });
  await page.reload();
  await importFile(page, file, 'Bring your progress');
  await expect(page.getByRole('link', { name: /Levels/ })).toContainText(`1 of ${campaign.length}`);
  await expect(page.getByRole('button', { name: /your progress/ })).toHaveCount(0);
});
