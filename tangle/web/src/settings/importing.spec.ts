import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { campaign } from '../../tests/boards';
import { expect, test } from '../../tests/harness';
import { exportFile, fillStorage, importFile, stored } from '../../tests/storage';

const sample = () => JSON.parse(readFileSync(new URL('progress-1.json', import.meta.url), 'utf8'));

async function offer(page: Page, file: object) {
  await page.goto('');
  await page.getByRole('button', { name: 'Settings' }).click();
  await importFile(page, JSON.stringify(file));
}

async function bringIn(page: Page, file: object) {
  await offer(page, file);
  await expect(page.getByText('Progress imported.')).toBeVisible();
}

/** The data of each entry of a store, in the order of their ids. */
async function entriesOf(page: Page, name: string) {
  const all = Object.entries(await stored(page)).sort(([a], [b]) => a.localeCompare(b));
  return all.filter(([key]) => key.startsWith(`tangle/${name}/`)).map(([, text]) => JSON.parse(text).data);
}

test.beforeEach(({ page }) => page.route('**/levels.json', (route) => route.fulfill({ json: campaign })));

test('whichever file comes first, the newer game and draft go on, and the older are not lost', async ({
  page,
}) => {
  const withMoves = (save: string, moves: number[][]) => JSON.stringify({ ...JSON.parse(save), moves });
  const [older, newer] = [sample(), sample()];
  const [classic, draft] = ['classic', 'draft'].map((name) => newer.stores[name].sample.data);
  older.stores.classic.sample.data.save = withMoves(classic.save, [[0, 5, 5]]);
  Object.assign(classic, { save: withMoves(classic.save, [[1, 7, 7]]), playedAt: classic.playedAt + 1 });
  Object.assign(draft, { level: draft.level.replace('Gate', 'Door'), editedAt: draft.editedAt + 1 });
  newer.stores.game['level/gate'].data.seconds = 40;
  Object.assign(newer.stores.drag['level/gate'].data, { after: 40, seconds: 41 });

  for (const files of [
    [older, newer],
    [newer, older, older],
  ]) {
    for (const file of files) {
      await bringIn(page, file);
    }
    expect((await entriesOf(page, 'classic')).map(({ save }) => JSON.parse(save).moves)).toEqual([
      [[1, 7, 7]],
      [[0, 5, 5]],
    ]);
    expect((await entriesOf(page, 'draft')).map(({ level }) => JSON.parse(level).title)).toEqual([
      'Door',
      'Gate',
    ]);
    expect(await entriesOf(page, 'game')).toMatchObject([{ seconds: 40 }]);
    expect(await entriesOf(page, 'drag')).toMatchObject([{ seconds: 41 }]);
    await page.evaluate(() => localStorage.clear());
  }
});

test('an imported win keeps its replay beside a newer game, even one that is open', async ({
  page,
  table,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await table.open('latch');
  await table.solve();
  await table.press('Settings');
  const won = await exportFile(page);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await table.ready();
  await table.carry(0, [60, 40]);
  await table.press('Settings');
  await importFile(page, won);
  await expect(page.getByText('Progress imported.')).toBeVisible();
  expect(await entriesOf(page, 'game')).toMatchObject([{ wonAt: 0 }]);
  expect(await entriesOf(page, 'last-win')).toEqual([JSON.parse(won).stores.game['level/latch'].data]);
});

test('with storage full, an import does not claim to have been kept', async ({ page }) => {
  await page.goto('');
  await fillStorage(page);
  await offer(page, sample());
  await expect(page.getByRole('alert')).toContainText('will be gone when this tab closes');
  await expect(page.getByText('Progress imported.')).toHaveCount(0);
});

test('damage inside any game, knot or draft is found, and the rest comes in only if asked', async ({
  page,
}) => {
  for (const [name, id, field, word] of [
    ['game', 'level/gate', 'save', 'moments'],
    ['game', 'level/gate', 'level', 'ropes'],
    ['drag', 'level/gate', 'position', 'spans'],
    ['classic', 'sample', 'save', 'lines'],
    ['draft', 'sample', 'level', 'nodes'],
    ['zen', 'small', '', 'ropes'],
  ]) {
    const file = sample();
    const entry = file.stores[name][id];
    const holder = field ? entry.data : entry;
    holder[field || 'data'] = holder[field || 'data'].replace(word, 'oops');
    await offer(page, file);
    await expect(
      page.getByText(`mine.json was not imported: its entry "${name}/${id}" is damaged`),
    ).toBeVisible();
    expect(await stored(page)).toEqual({});
  }

  await page.getByRole('button', { name: 'Import the rest' }).click();
  await expect(page.getByText('The rest was imported.')).toBeVisible();
  expect(await entriesOf(page, 'zen')).toEqual([]);
  expect(await entriesOf(page, 'game')).toHaveLength(1);
});
