import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fixChance } from '../../tests/chance';
import { test } from '../../tests/editor';
import { Hand } from '../../tests/hand';
import { expect } from '../../tests/harness';
import { apart, Table } from '../../tests/table';

const kiteLink = readFileSync('../rules/editor/samples/link-version-1.txt', 'utf8').trim();
const kiteAddress = kiteLink.slice(kiteLink.indexOf('#'));

/** With no share sheet and no clipboard, a link is shown for copying by hand. */
async function refuseSharing(page: Page) {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'share', { value: undefined });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  });
}

test('a level made in the editor is solved from its link in a fresh profile', async ({
  page,
  browser,
  editor,
  table,
  hand,
}) => {
  const title = '<img src=x onerror=alert(1)>';
  await refuseSharing(page);
  await editor.begin();
  await editor.stroke([15, 40], [85, 40]);
  await editor.stroke([30, 100], [70, 100]);
  await editor.press('Piece');
  await editor.tap([15, 40]);
  await editor.tap([85, 40]);

  await editor.press('Share');
  await expect(page.getByText('It would start solved')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Share a link' })).toBeDisabled();

  await editor.press('Tangle');
  await editor.pull([30, 100], [52, 52]);
  await expect(page.getByText(/It starts like this/)).toBeVisible();
  await editor.wait(0.6);
  await hand.up();

  await editor.press('Reset');
  await expect(page.getByText('Drag the pieces into a tangle')).toBeVisible();
  await editor.press('Undo');
  await expect(page.getByText(/It starts like this/)).toBeVisible();

  await editor.press('Playtest');
  await table.ready();
  await table.carry(2, [35, 110]);
  await table.solved();
  await editor.press('Share');
  await expect(page.getByText('A solution of 1 move is recorded.', { exact: true })).toBeVisible();

  // A small edit leaves the solution, which still wins.
  await editor.press('Draw');
  await editor.press('Move');
  await editor.tap([85, 40]);
  await editor.tap([88, 35]);
  await expect.poll(async () => (await editor.stored()).nodes[2].at[1]).toBeLessThan(36);
  await editor.press('Share');
  await expect(page.getByText('A solution of 1 move is recorded.', { exact: true })).toBeVisible();

  await page.getByLabel('Title').fill(title);
  await editor.press('Share a link');
  const link = await page.getByLabel('Text to copy').inputValue();

  const profile = await browser.newContext({ hasTouch: false, isMobile: false });
  const friend = await profile.newPage();
  const theirs = await new Table(friend, new Hand(friend, null)).holdFrames();
  await friend.goto(`${link}).%20Have%20a%20go!`);
  await theirs.ready();
  expect((await theirs.look()).crossings).toBeGreaterThan(0);
  await theirs.solve();
  await expect(friend.getByText('not known to be winnable')).toBeHidden();
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText(title);
  await profile.close();
});

test('each tool changes the draft, which undoes, redoes and outlasts a reload @both', async ({
  page,
  editor,
  hand,
}) => {
  await editor.begin();
  await editor.stroke([20, 40], [80, 40], [80, 100], [20, 100], [21, 42]);
  await editor.count('nodes', 4);
  await editor.tap([50, 100]);
  await editor.tap([50, 140]);
  await editor.count('ropes', 2);

  await editor.press('Piece');
  const pieces = {
    Anchor: [50, 140],
    Ring: [50, 40],
    Bead: [80, 70],
    Peg: [20, 130],
    Pin: [20, 70],
  } as const;
  for (const [name, [x, y]] of Object.entries(pieces)) {
    await page.getByRole('radio', { name }).check();
    await editor.tap([x, y]);
  }
  await editor.count('nodes', 10);

  await editor.press('Move');
  await editor.pull([20, 130], [80, 135]);
  await hand.up();

  await editor.press('Slack');
  await editor.tap([50, 120]);
  await page.getByRole('slider', { name: 'Slack' }).fill('1.75');

  await editor.tap([85, 15]);
  await page.getByRole('slider', { name: 'Slack' }).fill('1.5');
  await expect.poll(async () => (await editor.stored()).slack).toBe(1.5);

  const made = await editor.stored();
  const nodes: { kind?: string; at: [number, number] }[] = Object.values(made.nodes);
  expect(nodes.flatMap(({ kind }) => kind ?? []).sort()).toEqual(['anchor', 'bead', 'peg', 'ring']);
  expect(apart(nodes.find(({ kind }) => kind === 'peg')!.at, [80, 135])).toBeLessThan(1);
  expect(made.ropes.map(({ slack }) => slack)).toEqual([undefined, 1.75]);

  await editor.press('Erase');
  await editor.tap([50, 120]);
  await editor.count('ropes', 1);
  await expect(page.getByText('The ringed piece has no rope')).toBeVisible();
  await editor.press('Erase it');
  await editor.count('nodes', 9);
  await editor.press('Undo');
  await editor.press('Undo');
  await editor.press('Redo');
  await editor.count('ropes', 1);
  await editor.press('Undo');

  await page.reload();
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: /Untitled.*2 ropes/ }).click();
  await editor.press('Share');
  const download = page.waitForEvent('download');
  await editor.press('Save a file');
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(made);
});

test('a cancelled stroke is kept, the keyboard draws, and a second tab follows', async ({
  page,
  context,
  editor,
  hand,
}) => {
  await editor.begin();
  await hand.down(await editor.spot([20, 30]));
  await hand.move(await editor.spot([80, 30]));
  await hand.cancel();
  await editor.count('ropes', 1);

  const other = await context.newPage();
  await other.goto(page.url());
  for (const key of ['Space', ...Array(6).fill('ArrowDown'), 'Space']) {
    await other.getByRole('application').press(key);
  }
  await editor.count('ropes', 2);
  await other.close();

  await editor.stroke([20, 140], [80, 140]);
  await editor.count('ropes', 3);
});

test('the bots scramble a level and prove it, off the main thread @desktop', async ({ page, editor }) => {
  await fixChance(page);
  await editor.begin();
  await editor.stroke([25, 30], [75, 30], [75, 80], [25, 80], [25, 30]);
  await editor.press('Tangle');
  await editor.press('Scramble');
  await expect.poll(async () => (await editor.stored()).nodes[1].home, { timeout: 200_000 }).toBeDefined();

  await editor.press('Share');
  await page.evaluate(() => {
    const seen = new Set();
    const note = () => seen.add(document.querySelector('progress')?.getAttribute('value'));
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ['value'] });
    Object.assign(window, { seen });
  });
  await editor.press('Ask the bots');
  await expect(page.getByText(/^Difficulty/)).toBeVisible({ timeout: 200_000 });
  await expect(page.getByText(/A solution of .* is recorded/)).toBeVisible();
  expect(await page.evaluate('seen.size')).toBeGreaterThan(2);

  await editor.press('Watch it');
  await expect(page.getByRole('status').getByText(/\d crossing/)).toBeVisible();
  await expect(page.getByRole('status').getByText('Untitled')).toBeVisible({ timeout: 200_000 });
});

test('a link says so if its level has no solution, or one that does not win', async ({ page, editor }) => {
  await refuseSharing(page);
  const level = JSON.parse(readFileSync('../levels/03-house.json', 'utf8'));
  const doubts = {
    'No solution is recorded': undefined,
    'solution does not win': [{ node: 'peak', to: [50, 11] }],
  };
  for (const [words, solution] of Object.entries(doubts)) {
    await editor.open({ ...level, solution });
    await editor.press('Share');
    await expect(page.getByText(words)).toBeVisible();
    await editor.press('Share a link');
    await page.goto(await page.getByLabel('Text to copy').inputValue());
    await expect(page.getByText('This level is not known to be winnable.')).toBeVisible();
  }
});

test('a level is remixed from the map, and the draft duplicated, discarded and restored', async ({
  page,
  editor,
}) => {
  await page.goto('#/levels');
  await editor.press('Remix level 17');
  await editor.press('Paint');
  await editor.choose('Blue');
  await editor.tap([30, 132]);
  await expect
    .poll(async () => (await editor.stored()).decor[3])
    .toEqual({ region: ['root', 'leafL'], fill: '#2e86de' });

  await page.getByRole('link', { name: 'Back' }).click();
  const drafts = page.getByRole('list', { name: 'Drafts' }).getByRole('link');
  await editor.press('Duplicate Flower remix');
  await expect(drafts).toHaveText([/^Flower remix copy/, /^Flower remix7 ropes/]);
  await editor.press('Discard Flower remix');
  await expect(drafts).toHaveCount(1);
  await page.reload();
  await editor.press('Restore Flower remix');
  await drafts.getByText('Flower remix', { exact: true }).click();
  expect((await editor.stored()).decor[3].fill).toBe('#2e86de');
});

test('an anchor can start elsewhere than in the picture', async ({ editor }) => {
  await editor.open({
    format: 'tangle-level',
    version: 1,
    nodes: { post: { kind: 'anchor', at: [30, 40] }, end: { at: [70, 40] } },
    ropes: [{ path: ['post', 'end'] }],
  });
  await editor.press('Tangle');
  await editor.stroke([30, 40], [35, 50], [40, 60]);
  await expect.poll(async () => (await editor.stored()).nodes.post.start?.map(Math.round)).toEqual([40, 60]);
  expect((await editor.stored()).nodes.post.at).toEqual([30, 40]);
});

test('a damaged link says what is wrong with it', async ({ page }) => {
  const damages = {
    'cut short': kiteAddress.slice(0, -40),
    'changed or lost': kiteAddress.replace(/(?<=^.{60})./, (letter) => (letter === 'a' ? 'b' : 'a')),
    'newer release': kiteAddress.replace('knot1x', 'knot9x'),
    'holds no level': '#/shared/',
  };
  for (const [cause, address] of Object.entries(damages)) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});
