import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { campaign, gate } from '../../tests/boards';
import { handOn } from '../../tests/hand';
import { expect, test } from '../../tests/harness';
import { fillStorage, stored } from '../../tests/storage';
import { Table } from '../../tests/table';

async function anotherTab(page: Page, hasTouch: boolean, id: string) {
  const tab = await page.context().newPage();
  const table = await new Table(tab, await handOn(tab, hasTouch)).holdFrames();
  await table.open(id);
  return table;
}

const savedGame = async (page: Page, id: string) => (await stored(page))[`tangle/game/level/${id}`] ?? '';

test('killing the app in mid-drag keeps the game', { tag: '@both' }, async ({ page, table }) => {
  // A killed app is told nothing, so the game must not hear that the page is going.
  await page.addInitScript(() => {
    for (const warning of ['pagehide', 'visibilitychange', 'blur']) {
      addEventListener(warning, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await table.open('gate');
  await table.carry(1, [85, 30]);
  await table.rest();
  await expect.poll(() => savedGame(page, 'gate')).toContain('seconds');
  await table.pull([await table.node(0), [15, 140]]);
  await table.nodeReaches(0, [15, 140]);
  const drag = 'tangle/drag/level/gate';
  await page.evaluate((drag) => localStorage.removeItem(drag), drag);
  await table.wait(0.1);
  await expect.poll(async () => (await stored(page))[drag] ?? '').toContain('seconds');

  await page.reload();
  await table.ready();
  await table.nodeReaches(0, [15, 140], 4);
  const { moves, fingers } = await table.look();
  expect([moves, fingers[0]]).toEqual([2, 0]);
  await table.press('Undo');
  await table.nodeReaches(0, [25, 30]);
  await table.nodeReaches(1, [85, 30], 4);
});

test('with storage full, play goes on and says so', { tag: '@both' }, async ({ page, table }) => {
  await table.open('latch');
  await fillStorage(page);
  const warned = page.getByText('Storage is full or blocked').waitFor({ state: 'attached' });
  await table.solve();
  await warned;

  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Level 2, Latch, solved' })).toBeVisible();
});

test('with storage blocked, play goes on and says so', { tag: '@both' }, async ({ page, table }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await table.open('latch');
  const warned = page.getByText('Storage is full or blocked').waitFor({ state: 'attached' });
  await table.solve();
  await warned;
});

test(
  'a damaged save is kept aside, and the level starts afresh',
  { tag: '@both' },
  async ({ page, table }) => {
    const cutShort = '{"version":1,"data":{"level":"{\\"form';
    const game = {
      level: JSON.stringify(gate),
      save: 'nonsense',
      seconds: 1,
      hints: 0,
      began: '2027-01-01',
      wonAt: 0,
    };
    const unreadable = JSON.stringify({ version: 1, data: game });
    await table.open('pendulum');

    for (const [id, damage] of [
      ['latch', cutShort],
      ['gate', unreadable],
    ]) {
      await page.evaluate(
        ([id, damage]) => localStorage.setItem(`tangle/game/level/${id}`, damage),
        [id, damage],
      );
      await table.open(id);
      await table.until(({ info, moves }) => info.title.toLowerCase() === id && moves === 0);
      await table.carry(0, [40, 40]);
      await expect.poll(() => savedGame(page, id)).toContain('seconds');
      expect(Object.values(await stored(page))).toContain(damage);
    }
  },
);

test("two tabs keep each other's progress", { tag: '@both' }, async ({ page, table, hasTouch }) => {
  await table.open('gate');
  const other = await anotherTab(page, hasTouch, 'latch');
  await other.solve();
  await page.bringToFront();
  await table.solve();

  await other.page.bringToFront();
  await other.press('Back', 'link');
  await expect(other.page.getByRole('link', { name: /solved/ })).toHaveCount(2);
});

test('two tabs on one level play one game', { tag: '@both' }, async ({ page, table, hasTouch }) => {
  await table.open('gate');
  const other = await anotherTab(page, hasTouch, 'gate');
  await other.carry(0, [15, 140]);
  await other.page.evaluate(() => dispatchEvent(new Event('blur')));

  await page.bringToFront();
  await expect.poll(async () => (await table.node(0))[1]).toBeGreaterThan(135);
  await table.carry(1, [85, 140]);
  expect((await table.solved()).moves).toBe(2);
  await expect.poll(async () => (await other.look()).phase).toBe('solved');
});

test('a game goes on after a release has changed its level', { tag: '@online' }, async ({ page, table }) => {
  await table.open('gate');
  await table.carry(0, [15, 140]);

  await page.route('**/levels.json', (route) =>
    route.fulfill({ json: [{ id: 'gate', level: campaign[1].level }] }),
  );
  await page.reload();
  await table.ready();
  await table.nodeReaches(0, [15, 140], 4);
  await table.carry(1, [85, 140]);
  await table.solved();
});

test('what a later release has saved is left as it is', async ({ page, table }) => {
  const later = '{"version":2,"data":"unheard of"}';
  await table.open('gate');
  await page.evaluate((later) => localStorage.setItem('tangle/game/level/latch', later), later);
  const warned = page.getByText('saved by a newer Tangle').waitFor({ state: 'attached' });
  await table.open('latch');
  await warned;
  await table.solve();
  expect(await savedGame(page, 'latch')).toBe(later);
});

test('a restart can be undone after leaving, and after another move', async ({ page, table }) => {
  await table.open('gate');
  await table.carry(0, [15, 140]);
  await table.press('Restart');
  await table.carry(1, [85, 30]);
  await page.reload();
  await table.ready();
  await table.press('Undo');
  await table.press('Undo');
  await table.nodeReaches(0, [15, 140], 4);
  await expect(page.locator('.moves')).toHaveText('1 move');
});

test('Again cannot be undone into a win, and never costs the replay', async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await table.open('latch');
  await table.solve();
  const record = (await stored(page))['tangle/solved/latch'];
  await table.press('Again');
  await page.keyboard.press('z');
  expect(await table.wait(2)).toMatchObject({ phase: 'playing', canUndo: false });

  await table.press('Back', 'link');
  await table.open('latch');
  expect((await table.look()).phase).toBe('solved');
  await table.press('Again');
  await table.carry(0, [60, 40]);
  await page.reload();
  await table.ready();

  await table.press('Settings');
  await table.press('Replay your last solve');
  await table.nodeReaches(0, [20, 140]);
  await table.solved();
  await table.press('My game');
  await table.nodeReaches(0, [60, 40]);
  expect((await stored(page))['tangle/solved/latch']).toBe(record);
});

test(
  'a win keeps its replay after a release has changed its level',
  { tag: '@online' },
  async ({ page, table }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await table.open('latch');
    await table.solve();
    await page.route('**/levels.json', (route) => route.fulfill({ json: [{ id: 'latch', level: gate }] }));
    await page.reload();
    await table.ready();
    await table.press('Settings');
    await table.press('Replay your last solve');
    expect((await table.solved()).info.title).toBe('Latch');
  },
);

test('a level from a link is listed before its first move, until it is discarded', async ({
  page,
  table,
}) => {
  const link = readFileSync('../rules/editor/samples/link-version-1.txt', 'utf8').trim();
  await page.goto(link.slice(link.indexOf('#')));
  await table.ready();
  await page.goto('#/');
  await table.press('Received (1)', 'link');
  await expect(page.getByRole('link', { name: /Kite.*Not begun/ })).toBeVisible();
  await table.press('Discard Kite');
  await page.getByRole('button', { name: 'Discard', exact: true }).press('Enter');
  await expect(page.getByText('are kept here')).toBeVisible();
});
