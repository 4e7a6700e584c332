import { beginPuzzle, gap, press, test, title } from '../../tests/classic';
import { expect } from '../../tests/harness';
import { stored } from '../../tests/storage';

test('hints followed by hand win a puzzle of any size, which sets no record @both', async ({
  page,
  classic,
  hand,
}) => {
  await beginPuzzle(page, 11);
  let board = await classic.atRest();
  expect(board.points).toHaveLength(11);

  for (let hints = 0; hints < 11 && board.crossings > 0; hints++) {
    await press(page, 'Hint');
    await expect(page.locator('.notice')).toContainText(/moves to go|wins/);
    const { point, to } = (await classic.atRest()).advice!;
    if (hints % 2) {
      await press(page, 'Do it');
    } else {
      await classic.pull(point, to);
      expect((await classic.atRest()).advice).toEqual({ point, to });
      await hand.up();
    }
    board = await classic.atRest();
    expect(board.advice).toBeNull();
  }
  await expect(title(page)).toHaveText('Untangled');
  expect(Object.keys(await stored(page)).join()).not.toContain('classic-best');
});

test('Solve shows a solution, and leaves the player’s own game as it was', async ({ page, classic }) => {
  await beginPuzzle(page, 9);
  await classic.carry(0, { x: 200, y: 400 });
  const { save } = await classic.atRest();
  await press(page, 'Solve');
  await expect(title(page)).toHaveText('A solution');
  expect((await classic.atRest()).crossings).toBe(0);

  await press(page, 'My game');
  expect((await classic.atRest()).save).toBe(save);
  await page.reload();
  await classic.atRest();
  await classic.solve();
  await expect(title(page)).toHaveText('Untangled');
  expect(Object.keys(await stored(page)).join()).not.toContain('classic-best');
});

test('a size out of range says what can be had', async ({ page }) => {
  await page.goto('#/classic');
  for (const points of ['3', '201', '7.5', '']) {
    await page.getByRole('spinbutton').fill(points);
    await expect(page.getByText('A puzzle has 4 to 200 points.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Play' })).toBeDisabled();
  }
});

test('a link gives a friend the same start, and goes on where they left it', async ({ page, classic }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (sessionStorage.sent = data!.text)));
  await beginPuzzle(page, 13);
  const sent = await classic.atRest();
  await press(page, 'Send');
  const id = await page.getByLabel('Game ID').inputValue();
  await press(page, 'Send a link');
  const link = await page.evaluate(() => sessionStorage.sent);
  expect(link).toMatch(new RegExp(`#/classic/${id}$`));

  await page.goto('#/');
  await page.goto(link);
  await expect(page).toHaveURL(/classic\/link/);
  const received = await classic.atRest();
  expect(received.crossings).toBe(sent.crossings);
  await classic.carry(0, { x: 200, y: 400 });

  await page.goto('#/');
  await page.goto(link.replace(id, encodeURIComponent(id)));
  await expect(page).toHaveURL(/classic\/link/);
  expect(gap((await classic.atRest()).points[0], received.points[0])).toBeGreaterThan(50);

  await page.goto('#/classic/6:0-2,0-9');
  await expect(page.getByRole('alert')).toContainText('out of range');
});
