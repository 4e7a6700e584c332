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

/** Runs in the page. Names what lies over something else, or out of the window with no way to scroll to it. */
function collisions() {
  // What has scrolled up out of sight would seem to lie under the top bar.
  document.querySelector('.page')?.scrollTo(0, 0);
  const things = [
    ...document.querySelectorAll('a, button, input, h1, .par, .counters > *, .cloth, .notice p'),
  ]
    .filter((thing) => thing.checkVisibility({ visibilityProperty: true }) && thing.getClientRects().length)
    .map((thing) => ({
      thing,
      box: thing.getBoundingClientRect(),
      name: thing.textContent || thing.className,
    }));
  const overTheBoard = (a: Element, b: Element) => a.matches('.cloth') && b.closest('.notice');

  return things.flatMap(({ thing, box, name }, index) => {
    const below = !thing.closest('.page') && (box.top < 0 || box.bottom > innerHeight + 1);
    const cut = thing.matches('a, button') && thing.scrollWidth > thing.clientWidth + 10;
    const struck = things.slice(index + 1).filter((other) => {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      return across > 1 && down > 1 && !overTheBoard(thing, other.thing);
    });
    return [
      ...(below || cut || box.left < -1 || box.right > innerWidth + 1 ? [`${name} spills`] : []),
      ...struck.map((other) => `${name} overlaps ${other.name}`),
    ];
  });
}

test('text follows the browser’s size, and at 150% nothing overlaps', async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const devtools = await page.context().newCDPSession(page);

  async function check(screen: string) {
    for (const standard of [16, 24]) {
      await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
      await expect(page.locator('body')).toHaveCSS('font-size', `${(17 * standard) / 16}px`);
      for (const [width, height] of [
        [360, 600],
        [667, 340],
        [844, 390],
        [1440, 800],
      ]) {
        await page.setViewportSize({ width, height });
        const message = `${screen} at ${width} by ${height}, with text of ${standard}`;
        await expect.poll(() => page.evaluate(collisions), { message }).toEqual([]);
      }
    }
  }

  await table.open('gate');
  await table.press('Hint');
  await page.getByRole('button', { name: 'Do it' }).waitFor();
  await check('a hint');
  await table.solve();
  await check('a solved level');

  for (const address of ['#/', '#/levels', '#/daily', '#/import', '#/editor/new', '#/classic']) {
    await page.goto(address);
    await expect(page.locator(screens[address])).toBeVisible();
    await check(address);
  }
  await page.getByRole('spinbutton').fill('30');
  await table.press('Play');
  await table.press('Hint');
  await check('Classic');
  await table.press('Solve');
  await check('a Classic solution');
});
