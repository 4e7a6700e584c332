import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { ClassicTable } from '../../tests/classic';
import { expect, test } from '../../tests/harness';

async function choose(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
}

test.beforeEach(({ page }) => page.goto('#/import'));

test('a save from Notepad opens where its moves left it @both', async ({ page, hand }) => {
  const records = {
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    GAME: 'Untangle',
    PARAMS: '5',
    DESC: '0-1,0-2,0-3,1-2,1-3,2-4',
    STATEPOS: '2',
    MOVE: 'P4:180,180/64',
  };
  const lines = Object.entries(records).map(
    ([key, value]) => `${key.padEnd(8)}:${value.length}:${value}\r\n`,
  );
  await choose(page, 'game.sav', Buffer.from(`\uFEFF${lines.join('')}`));

  await expect(page.getByRole('heading', { name: '5 points, 6 lines' })).toBeVisible();
  await page.getByRole('button', { name: 'Play as Classic' }).click();
  const { points } = await new ClassicTable(page, hand).atRest();
  expect(points[4].x).toBeGreaterThan(points[2].x);
  expect(points[4].y).toBeGreaterThan(points[2].y);
});

test('what cannot be imported is refused by its cause, as text @both', async ({ page }) => {
  const refusals = {
    '5:0-1,0-2,0-3,0-4,1-2,1-3,1-4,2-3,2-4,3-4': 'not planar',
    '10#123456789': 'Game > Specific',
    'graph [\n  node [ id 0 ]\n]': 'this is GML',
    '0 1\n<b>bold</b>\n1 2': 'line 2, "<b>bold</b>"',
    '{"format": "tangle-level", "version": 1, "ndoes": {}}': 'did you mean "nodes"',
  };
  for (const [text, cause] of Object.entries(refusals)) {
    await page.getByRole('textbox').fill(text);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await choose(page, 'film.mp4', Buffer.alloc(2 << 20));
  await expect(page.getByRole('alert')).toHaveText('film.mp4: it is larger than 1 MiB');
});

test('a small edge list can be played with ropes, and a large one only as Classic', async ({
  page,
  table,
}) => {
  const ring = (points: number) =>
    Array.from({ length: points }, (_, i) => `${i},${(i + 1) % points}`).join('\n');
  await page.getByRole('textbox').fill(ring(13));
  await expect(page.getByText('Ropes are for up to 12 points')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play with ropes' })).toBeHidden();

  await page.getByRole('textbox').fill(ring(4));
  await page.getByRole('button', { name: 'Play with ropes' }).click();
  await expect(page).toHaveURL(/#\/shared\/knot/, { timeout: 200_000 });
  await table.ready();
  const { info, crossings, solution } = await table.look();
  expect(info.spans).toHaveLength(4);
  expect(crossings).toBeGreaterThan(0);
  expect(solution.length).toBeGreaterThan(0);
});

test('a link pasted with a message round it opens in the editor', async ({ page }) => {
  const link = readFileSync('../rules/editor/samples/link-version-1.txt', 'utf8').trim();
  await page.getByRole('textbox').fill(`> Look: <${link.replace(/.{70}/g, '$&\n> ')}>.`);
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Kite');
});

const edgesShown = (page: Page) => page.getByRole('region', { name: 'Edges' }).locator('tbody tr');

test('the edges are shown by name, and a switch says whether the first row is a heading @both', async ({
  page,
}) => {
  await page.getByRole('textbox').fill('Who,Whom\n<i>Pat</i>,Quin\nQuin,Ros\nRos,Sam\nSam,<i>Pat</i>');
  await expect(page.getByText('cannot tell whether line 1, "Who,Whom", is a heading')).toBeVisible();
  await expect(edgesShown(page)).toHaveText(['<i>Pat</i>Quin', 'QuinRos', 'RosSam', 'Sam<i>Pat</i>']);
  await expect(page.getByRole('heading', { name: '4 points, 4 lines' })).toBeVisible();

  await page.getByRole('radio', { name: 'An edge' }).check();
  await expect(edgesShown(page).first()).toHaveText('WhoWhom');
  await expect(page.getByRole('heading', { name: '6 points, 5 lines' })).toBeVisible();
  await expect(page.getByText('cannot tell')).toBeHidden();
  await expect(page.getByRole('radio', { name: 'An edge' })).toBeFocused();
});

test('other columns and another separator can be chosen, also after a refusal', async ({ page, hand }) => {
  await page.getByRole('textbox').fill('from,to,via\na,a,b\nb,d,c\nc,a,d\nd,b,a');
  await expect(page.getByRole('alert')).toContainText('line 2, "a,a,b": it is a loop');

  await page.getByLabel('Separated by').selectOption('Tabs');
  await expect(page.getByLabel('To column')).toBeHidden();
  await page.getByLabel('Separated by').selectOption('Commas');
  await page.getByLabel('To column').selectOption('3: via');
  await expect(edgesShown(page)).toHaveText(['ab', 'bc', 'cd', 'da']);

  await page.getByRole('button', { name: 'Play as Classic' }).click();
  expect((await new ClassicTable(page, hand).atRest()).points).toHaveLength(4);
});

test('the screen’s own example of edges plays with ropes', async ({ page, table }) => {
  const example = await page.getByText('hall kitchen').innerText();
  await page.getByRole('textbox').fill(example);
  await page.getByRole('button', { name: 'Play with ropes' }).click();
  await expect(page).toHaveURL(/#\/shared\/knot/, { timeout: 200_000 });
  await table.ready();
  const { info, crossings } = await table.look();
  expect(info.spans).toHaveLength(3);
  expect(crossings).toBeGreaterThan(0);
});

test('a file of progress is imported here as in the settings', async ({ page }) => {
  await choose(page, 'mine.json', readFileSync('src/settings/progress-1.json'));
  await page.getByRole('button', { name: 'Import progress' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
