import { expect, test } from '../../tests/harness';

test.use({ realFrames: true });

test(
  'a newcomer presses Play, and solves the first real level as it shows',
  { tag: '@both' },
  async ({ page, table }) => {
    await page.goto('');
    await table.press('Play', 'link');
    await table.ready();
    await expect(page.locator('.notice')).not.toBeEmpty();
    await table.solve();

    await table.press('Back', 'link');
    await expect(page.getByRole('link', { name: /^Level 1, .*, solved$/ })).toBeVisible();
  },
);
