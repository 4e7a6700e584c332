import { campaign } from '../../tests/boards';
import { expect, test } from '../../tests/harness';

test('an unknown address says so, and leads back to the start', { tag: '@both' }, async ({ page }) => {
  await page.goto('#/constructor');
  await expect(page.getByRole('alert')).toHaveText('There is nothing at this address.');

  await page.getByRole('link', { name: 'Back to the start' }).click();
  await expect(page.getByRole('heading', { name: 'Tangle' })).toBeVisible();
});

test(
  'the browser’s Back never returns to a screen that was left',
  { tag: '@both' },
  async ({ page, table }) => {
    await page.route('**/levels.json', (route) => route.fulfill({ json: campaign }));
    await page.goto('');
    const follow = async (name: string | RegExp, address: RegExp) => {
      await page.getByRole('link', { name }).first().press('Enter');
      await expect(page).toHaveURL(address);
    };
    await follow(/Levels/, /levels$/);
    for (const name of ['Level 2', 'Level 3']) {
      await follow(name, /level\//);
      await table.ready();
      await follow('Back', /levels\//);
    }
    await page.goBack();
    await expect(page.locator('.home')).toBeVisible();

    await follow(/Classic/, /classic$/);
    await follow('Import a graph', /import$/);
    await page.reload();
    await follow('Back', /#\/$/);
    await expect(page.locator('.home')).toBeVisible();
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  },
);

test('a double tap presses one button, not also the one that takes its place', async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await table.open('latch');
  await table.carry(0, [60, 40]);
  await table.open('gate');
  await table.solve();

  // The clicks carry their own times, so that a slow machine cannot part them.
  const next = (await page.getByRole('button', { name: 'Next' }).boundingBox())!;
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const click = async (after: number) => {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const at = { x: next.x + next.width - 20, y: next.y + next.height / 2 };
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        ...at,
        button: 'left',
        clickCount: 1,
        timestamp: start + after,
      });
    }
  };
  await click(0);
  await expect(page.getByRole('heading')).toHaveText('Level 2');
  await table.ready();
  await click(0.2);
  expect((await table.wait(0.1)).moves).toBe(1);
  await click(2);
  expect((await table.wait(0.1)).moves).toBe(0);
});
