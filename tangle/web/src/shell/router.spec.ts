import { expect, test } from '../../tests/harness';

test('an unknown address says so, and leads back to the start', { tag: '@both' }, async ({ page }) => {
  await page.goto('#/constructor');
  await expect(page.getByRole('alert')).toHaveText('There is nothing at this address.');

  await page.getByRole('link', { name: 'Back to the start' }).click();
  await expect(page.getByRole('heading', { name: 'Tangle' })).toBeVisible();
});
