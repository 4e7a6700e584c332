import { campaign } from '../../tests/boards';
import { expect, test } from '../../tests/harness';

const screens = {
  '#/': '.home',
  '#/levels': '.map',
  '#/daily': '.daily',
  '#/level/gate': '.play',
  '#/classic': '.new-puzzle',
  '#/import': '.import',
  '#/editor': '.welcome',
  '#/editor/new': '.editor',
};

test('every target is 44 pixels, and nothing spills off the side, on any screen', async ({ page }) => {
  await page.route('**/levels.json', (route) => route.fulfill({ json: campaign }));
  await page.emulateMedia({ reducedMotion: 'reduce' });

  for (const [address, content] of Object.entries(screens)) {
    await page.goto(address);
    await expect(page.locator(content)).toBeVisible();

    for (const [width, height] of [
      [360, 600],
      [667, 340],
      [820, 1180],
      [1440, 800],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(
          () =>
            page.locator('a, button, .cloth').evaluateAll(
              (targets, width) =>
                targets
                  .filter((target) => {
                    const box = target.getBoundingClientRect();
                    return Math.min(box.width, box.height) < 44 || box.left < 0 || box.right > width;
                  })
                  .map((target) => target.outerHTML),
              width,
            ),
          { message: `${address} at ${width} by ${height}` },
        )
        .toEqual([]);
    }
  }
});
