import { readFileSync } from 'node:fs';
import { campaign } from '../../tests/boards';
import { expect, test } from '../../tests/harness';
import { exportFile, importFile } from '../../tests/storage';

test('progress is exported, and imported beside what is there', { tag: '@both' }, async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await table.open('latch');
  await table.solve();
  await table.press('Settings');
  const exported = await exportFile(page);

  await page.evaluate(() => localStorage.clear());
  await table.open('gate');
  await table.solve();
  await table.press('Settings');
  await importFile(page, Buffer.from(`\ufeff${exported}\r\n`));
  await expect(page.getByRole('link', { name: /Levels/ })).toContainText(`2 of ${campaign.length}`);
});

test('a bad progress file is refused with its cause, and changes nothing', async ({ page, table }) => {
  const file = (stores: object, version = 1) =>
    JSON.stringify({ format: 'tangle-progress', version, stores });
  const good = { version: 1, data: { moves: 1, seconds: 1 } };
  await table.open('latch');
  await table.press('Settings');

  for (const [text, cause] of [
    [file({}).slice(0, 20), 'it is cut short'],
    ['{"format":"tangle-level"}', 'it is not a Tangle progress file'],
    [file({}, 2), 'it is from a later release'],
    [file({ unheard: {} }), 'it is from a later release'],
    [file({}, 0), 'its version is missing or damaged'],
    [
      file({ solved: { gate: good, latch: { version: 1, data: { moves: -1 } } } }),
      'its entry "solved/latch" is damaged',
    ],
  ]) {
    const refusal = page.getByText(`mine.json was not imported: ${cause}`).waitFor({ state: 'attached' });
    await importFile(page, Buffer.from(text));
    await refusal;
  }
  // The last file has a sound entry too, which the game offers to import alone.
  await page.getByRole('button', { name: 'Cancel' }).click();
  await importFile(page, Buffer.from(`\ufeff${file({})}`, 'utf16le'));
  await expect(page.getByText('save the file as UTF-8')).toBeAttached();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a progress file of version 1 opens', async ({ page, table }) => {
  await page.route('**/levels.json', (route) => route.fulfill({ json: campaign }));
  await page.goto('');
  await table.press('Settings');
  const sample = readFileSync(new URL('progress-1.json', import.meta.url));
  await importFile(page, sample);

  await expect(page.getByRole('link', { name: /Levels/ })).toContainText(`1 of ${campaign.length}`);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await table.press('Settings');
  const { stores } = JSON.parse(await exportFile(page));
  const original = JSON.parse(sample.toString()).stores;
  const { underWay, ...classic } = original.classic.sample.data;
  expect(stores).toEqual({
    ...original,
    solved: { latch: { version: 2, data: { moves: 1, seconds: 3.2, unaided: 1 } } },
    classic: { sample: { version: 2, data: { ...classic, won: !underWay, ranked: false } } },
    'classic-best': { 6: { version: 2, data: { moves: 2, seconds: 9 } } },
    'classic-view': {},
    'last-win': {},
    'zen-number': {},
  });

  for (const [address, shown] of [
    ['#/classic/sample', '.play canvas:last-of-type'],
    ['#/editor/sample', '.editor canvas:last-of-type'],
    ['#/zen', '.play canvas:last-of-type'],
  ]) {
    await page.goto(address);
    await expect(page.locator(shown)).toBeVisible();
  }
  await table.open('gate');
  await table.nodeReaches(0, [15, 140], 4);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('damaged');
});

test('a progress file with the latest version of every kind of entry opens unchanged', async ({
  page,
  table,
}) => {
  await page.goto('');
  await table.press('Settings');
  const sample = readFileSync(new URL('progress-entries-2.json', import.meta.url), 'utf8');
  await importFile(page, sample);
  await expect(page.getByText('Progress imported.')).toBeVisible();

  // The export lists every kind of store, so a kind without a sample fails here.
  await table.press('Settings');
  expect(JSON.parse(await exportFile(page))).toEqual(JSON.parse(sample));
});

test('the theme follows the system until one is chosen, and markers can be hidden', async ({
  page,
  table,
}) => {
  await table.open('pendulum');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  const { markers } = await table.rest();
  const markerCorner: [number, number] = [markers[1] - 1.7, markers[2] - 1.6];
  // A marker is opaque. Without it, only a rope's translucent margin lies there.
  expect((await table.pixel(markerCorner))[3]).toBeGreaterThan(200);

  await table.press('Settings');
  await page.getByLabel('Light').check();
  await page.getByLabel('Hidden').check();
  await page.reload();
  await table.ready();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(page.locator('.counters')).toBeHidden();
  expect((await table.pixel(markerCorner))[3]).toBeLessThan(200);
});
