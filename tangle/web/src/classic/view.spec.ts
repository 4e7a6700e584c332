import { beginPuzzle, centreOf, gap, press, test } from '../../tests/classic';
import { expect } from '../../tests/harness';

test('pan and zoom outlast a restart, a reload and a resize', async ({ page, classic, hand }) => {
  await beginPuzzle(page, 8);
  const whole = (await classic.atRest()).points;
  await classic.carry(0, centreOf(whole));
  await press(page, 'Zoom in');
  await classic.atRest();
  await hand.drag({ x: 200, y: 90 }, { x: 240, y: 120 });
  const chosen = (await classic.atRest()).points[1];
  expect(gap(chosen, whole[1])).toBeGreaterThan(20);

  await press(page, 'Restart');
  expect(gap((await classic.atRest()).points[1], chosen)).toBeLessThan(1);
  await page.reload();
  expect(gap((await classic.atRest()).points[1], chosen)).toBeLessThan(1);
  await page.setViewportSize({ width: 390, height: 700 });
  expect(gap((await classic.atRest()).points[1], { x: chosen.x, y: chosen.y - 40 })).toBeLessThan(1);
});

test('among 100 spread points, pinches and pans move the view, and a resting finger takes a point', async ({
  page,
  classic,
}) => {
  await beginPuzzle(page, 100);
  await classic.atRest();
  await page.goto('#/classic');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith('tangle/classic/'))!;
    const entry = JSON.parse(localStorage[key]);
    const game = JSON.parse(entry.data.save);
    const [first, second, ...rest] = game.solution;
    entry.data.save = JSON.stringify({ ...game, points: [second, first, ...rest] });
    localStorage[key] = JSON.stringify(entry);
  });
  await page.getByRole('link', { name: /100 points/ }).click();
  const middle = centreOf((await classic.atRest()).points);

  // Each touch carries its own time, so that a slow machine does not turn a swipe into a rest.
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', after: number, ...places: number[][]) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      timestamp: (timestamp += after),
      touchPoints: places.map(([x, y], id) => ({ id, x, y })),
    });
  const starts = Array.from({ length: 24 }, (_, i) => [
    middle.x - 110 + ((i * 53) % 190),
    middle.y - 110 + ((i * 89) % 190),
  ]);

  for (const [x, y] of starts.slice(0, 12)) {
    await touch('touchStart', 0.1, [x, y]);
    await touch('touchMove', 0.04, [x - 18, y]);
    await touch('touchStart', 0.04, [x - 18, y], [x + 50, y + 30]);
    await touch('touchMove', 0.1, [x - 30, y], [x + 70, y + 40]);
    await touch('touchMove', 0.1, [x - 9, y], [x + 59, y + 30]);
    await touch('touchEnd', 0.1);
  }
  expect((await classic.atRest()).moves).toBe(0);

  await press(page, 'Show all');
  await classic.atRest();
  for (const [x, y] of starts) {
    await touch('touchStart', 0.1, [x, y]);
    await touch('touchMove', 0.06, [x + 30, y]);
    await touch('touchMove', 0.06, [x, y]);
    await touch('touchEnd', 0.06);
  }
  const { moves, points } = await classic.atRest();
  expect(moves).toBeLessThanOrEqual(starts.length / 5);

  const { x, y } = points[50];
  await touch('touchStart', 0.1, [x + 8, y]);
  await touch('touchMove', 0.3, [x + 40, y]);
  await touch('touchEnd', 0.1);
  expect((await classic.atRest()).moves).toBe(moves + 1);
});
