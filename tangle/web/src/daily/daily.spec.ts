import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { latch } from '../../tests/boards';
import { expect, test } from '../../tests/harness';
import { store } from '../../tests/storage';
import type { Table } from '../../tests/table';

test.use({ timezoneId: 'America/Santiago', contextOptions: { reducedMotion: 'reduce' } });

/** Sets the date and time of day, and leaves the page's timers and frames alone. */
async function setClock(page: Page, time: string) {
  await page.evaluate((time) => sessionStorage.setItem('now', String(Date.parse(time))), time);
}

/** Begins a day's game, and swaps its knot for one that a single drag solves. */
async function beginEasily(table: Table, day: string) {
  const { page } = table;
  await table.open('latch');
  await table.carry(0, [55, 35]);
  await page.goto('#/');
  await expect(page.locator('.home')).toBeVisible();
  const { data } = JSON.parse(await page.evaluate(() => localStorage.getItem('tangle/game/level/latch')!));
  await page.evaluate(() => localStorage.removeItem('tangle/game/level/latch'));
  await store(page, `game/daily/${day}`, data);
}

const result = { moves: 5, seconds: 61, hints: 1, onTheDay: true };

test.beforeEach(async ({ page }) => {
  await page.route('**/levels.json', (route) => route.fulfill({ json: [{ id: 'latch', level: latch }] }));
  await page.addInitScript(() => {
    window.Date = new Proxy(Date, {
      construct: (Real, given) =>
        Reflect.construct(Real, given.length ? given : [Number(sessionStorage.now ?? 0)]),
    });
  });
  await page.goto('');
});

test('the day turns at local midnight, with no repeat or gap when the clocks change', async ({ page }) => {
  await page.goto('#/daily');

  // Chile changes its clocks at midnight: in April the last hour comes twice, and in September 00:00 never does.
  for (const [time, day] of [
    ['2024-04-07T02:59:00Z', '6 April'],
    ['2024-04-07T04:01:00Z', '7 April'],
    ['2024-04-07T03:30:00Z', '6 April'],
    ['2024-09-08T03:59:00Z', '7 September'],
    ['2024-09-08T04:00:00Z', '8 September'],
  ]) {
    await setClock(page, time);
    await expect(page.locator('[aria-current=date]')).toHaveAccessibleName(day);
  }
});

test('each day has its own knot, and tomorrow is not yet open', async ({ page, table }) => {
  await setClock(page, '2027-03-14T15:00:00Z');
  await page.goto('#/daily');
  await page.getByRole('link', { name: 'Play' }).tap();
  await table.ready();
  const { nodes, crossings } = await table.look();
  expect(crossings).toBeGreaterThan(0);

  await page.getByRole('link', { name: 'Back' }).tap();
  await table.press('Earlier month');
  await page.getByRole('link', { name: '28 February' }).tap();
  await table.ready();
  expect((await table.look()).nodes).not.toEqual(nodes);

  await page.goto('#/daily/2027-03-15');
  await expect(page.getByRole('alert')).toContainText('not been tied yet');
  await page.goto('#/daily/2027-02-30');
  await expect(page.getByRole('alert')).toContainText('not a date');
});

test('a game begun before midnight keeps the streak, and a past day does not mend one', async ({
  page,
  table,
}) => {
  await store(page, 'daily/2024-09-06', result);
  await setClock(page, '2024-09-08T03:58:00Z');
  await beginEasily(table, '2024-09-07');
  await beginEasily(table, '2024-09-05');
  await setClock(page, '2024-09-08T04:02:00Z');

  await page.goto('#/daily');
  await page.getByRole('link', { name: /Finish yesterday/ }).tap();
  await table.ready();
  await table.solve();
  await page.getByRole('link', { name: 'Done' }).tap();
  await page.getByRole('link', { name: '5 September' }).tap();
  await table.ready();
  await table.solve();
  await page.getByRole('link', { name: 'Done' }).tap();

  await expect(page.locator('.figures p')).toHaveText(['2 in a row', '2 longest run', '3 solved']);
  await expect(page.getByRole('link', { name: '5 September, solved later' })).toBeVisible();
});

test('a result is shared, else copied, else shown to copy, and never names the picture', async ({
  page,
  table,
}) => {
  await setClock(page, '2027-03-14T15:00:00Z');
  await store(page, 'daily/2027-03-14', result);
  await page.goto('#/daily');
  const title = await page.locator('.today h2').innerText();

  const allow = (way: string) =>
    page.evaluate((way) => {
      const attempt = async (name: string, text: string) => {
        if (name !== way) {
          throw new DOMException('refused', 'NotAllowedError');
        }
        sessionStorage.setItem(name, text);
      };
      navigator.share = (data) => attempt('share', data!.text!);
      navigator.clipboard.writeText = (text) => attempt('clipboard', text);
    }, way);

  for (const way of ['share', 'clipboard']) {
    await allow(way);
    await table.press('Share');
    await expect
      .poll(() => page.evaluate((way) => sessionStorage.getItem(way), way))
      .toContain('5 moves · 1:01 · 1 hint');
  }
  await allow('neither');
  await table.press('Share');
  const shown = await page.getByLabel('Text to copy').inputValue();
  expect(shown).toContain('Tangle 2027-03-14');
  expect(shown).not.toContain(title);
});

test('the page and the command tie the same knot, bit for bit', async ({ page, table, hand }) => {
  const day = '2027-03-14';
  const printed = execFileSync(process.env.BIGHT ?? '../../build/release/bight', [
    'level',
    'new',
    '--daily',
    day,
  ]);

  await setClock(page, `${day}T15:00:00Z`);
  await page.goto(`#/daily/${day}`);
  await table.ready();
  await table.pull([await table.along(0), [50, 80]]);
  await hand.up();
  await table.wait(0.1);

  const saved = await page.waitForFunction((day) => localStorage.getItem(`tangle/game/daily/${day}`), day, {
    polling: 50,
  });
  const [ours, theirs] = [JSON.parse((await saved.jsonValue())!).data.level, String(printed)].map((level) =>
    JSON.parse(level),
  );
  expect({ ...ours, solution: null }).toEqual({ ...theirs, solution: null });
});

test('the home screen turns to the next day while it is open', async ({ page }) => {
  await setClock(page, '2027-03-14T15:00:00Z');
  await store(page, 'daily/2027-03-14', result);
  await page.reload();
  await expect(page.getByRole('link', { name: /Daily knot/ })).toContainText('Solved');
  await setClock(page, '2027-03-15T15:00:00Z');
  await expect(page.getByRole('link', { name: /Daily knot/ })).toContainText('15 March');
});

test('a streak shows for as long as it can still be kept', async ({ page, table }) => {
  await store(page, 'daily/2027-03-12', result);
  await store(page, 'daily/2027-03-13', result);
  await setClock(page, '2027-03-14T15:00:00Z');
  await beginEasily(table, '2027-03-14');
  await setClock(page, '2027-03-15T15:00:00Z');
  await page.goto('#/daily');
  await expect(page.locator('.figures p').first()).toHaveText('2 in a row');

  await setClock(page, '2027-03-16T15:00:00Z');
  await expect(page.locator('.figures p').first()).toHaveText('0 in a row');
});
