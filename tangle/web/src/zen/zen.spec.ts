import { latch } from '../../tests/boards';
import { fixChance } from '../../tests/chance';
import { expect, test } from '../../tests/harness';
import { recordMarks } from '../../tests/marks';

test('Zen counts nothing, and ties one knot after another', { tag: '@both' }, async ({ page, table }) => {
  await fixChance(page);
  await page.goto('');
  await page.evaluate((knot) => {
    localStorage.setItem('tangle/zen-size/', JSON.stringify({ version: 1, data: 'small' }));
    localStorage.setItem('tangle/zen/small', JSON.stringify({ version: 1, data: knot }));
  }, JSON.stringify(latch));
  await table.press(/Zen/, 'link');
  await table.ready();
  await expect(page.locator('.counters')).toBeHidden();
  const recorded = await recordMarks(page);
  await table.solve();
  const frames = await recorded();
  expect(frames.filter(([, counted]) => counted > 0).length).toBeGreaterThan(0);
  expect(frames.filter(([drawn]) => drawn > 0)).toEqual([]);

  await table.press('Another');
  await expect.poll(async () => (await table.look()).info.title).not.toBe('Latch');
  await table.ready();
  expect((await table.look()).crossings).toBeGreaterThan(0);
  const { info } = await table.look();
  await page.reload();
  await table.ready();
  expect((await table.look()).info).toEqual(info);
});

test('a damaged knot does not bar the way to Zen', async ({ page, table }) => {
  await page.goto('');
  await page.evaluate((knot) => {
    localStorage.setItem('tangle/zen/medium', JSON.stringify({ version: 1, data: knot.slice(0, 50) }));
    localStorage.setItem('tangle/zen/medium/next', JSON.stringify({ version: 1, data: knot }));
  }, JSON.stringify(latch));
  await table.press(/Zen/, 'link');
  await table.ready();
  expect((await table.look()).info.title).toBe('Latch');
});
