import { expect, test } from '../../tests/harness';

test('a newcomer presses Play, and solves the first real level as it shows', async ({ page, table }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Play' }).tap();
  await table.ready();
  await expect(page.locator('.notice')).not.toBeEmpty();
  await table.solve();

  await page.getByRole('link', { name: 'Back' }).tap();
  await expect(page.getByRole('link', { name: /^Level 1, .*, solved$/ })).toBeVisible();
});
