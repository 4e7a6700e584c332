import { beginPuzzle, centreOf, ClassicTable, gap, press, test, title } from '../../tests/classic';
import { expect } from '../../tests/harness';

/** Four points, all joined. The diagonals cross until the top point is below the middle. */
const diamond = '4:0-1,0-2,0-3,1-2,1-3,2-3';

test('a new puzzle starts tangled, is solved by dragging, and leaves a record @both', async ({
  page,
  classic,
}) => {
  await beginPuzzle(page, 6);
  const start = await classic.atRest();
  expect(start.points).toHaveLength(6);
  expect(start.crossings).toBeGreaterThan(0);

  await classic.solve();
  await expect(title(page)).toHaveText('Untangled');
  const { moves } = await classic.atRest();

  await press(page, 'New puzzle');
  await expect(title(page)).toHaveText('6 points');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByText(`Your best: ${moves} move`)).toBeVisible();
});

test('the win waits for the last finger, even one that holds nothing', async ({ page, classic, hand }) => {
  const { points } = await classic.importId(diamond);
  const middle = centreOf(points);
  await classic.pull(0, { x: middle.x, y: middle.y + 50 });
  await hand.down({ x: 40, y: points[0].y }, 1);
  await expect(page.getByText('0 crossings')).toBeVisible();

  await hand.up(0);
  expect((await classic.atRest()).moves).toBe(1);
  await expect(title(page)).toHaveText('4 points');
  await hand.up(1);
  await expect(title(page)).toHaveText('Untangled');
});

test('a held point rides above the finger, and outlasts the edge, a cancel and a turn', async ({
  page,
  classic,
  hand,
}) => {
  const { points } = await classic.importId(diamond);
  const finger = { x: points[2].x - 100, y: points[2].y + 60 };
  await hand.down(points[2]);
  await hand.move(finger);
  const held = (await classic.atRest()).points[2];
  expect(finger.y - held.y).toBeGreaterThan(40);

  await hand.cancel();
  expect(await classic.atRest()).toMatchObject({ moves: 1, points: { 2: held } });

  await hand.drag(points[0], { x: 1, y: 1 });
  const board = (await page.locator('canvas').boundingBox())!;
  const corner = (await classic.atRest()).points[0];
  expect(corner.x - board.x).toBeCloseTo(16, 0);
  expect(corner.y - board.y).toBeCloseTo(16, 0);

  await classic.pull(1, { x: points[1].x, y: points[1].y - 100 });
  const { save } = await classic.atRest();
  await page.setViewportSize({ width: 780, height: 390 });
  await expect.poll(async () => (await classic.look()).moves).toBe(3);
  await hand.move({ x: 300, y: 200 });
  await hand.up();
  expect((await classic.atRest()).save).toBe(save);
});

test('two fingers hold two points, or pinch the table', async ({ classic, hand }) => {
  const { points } = await classic.importId(diamond);
  const goals = [1, 3].map((point) => ({ x: points[point].x, y: points[point].y - 90 }));
  await classic.pull(1, goals[0], 0);
  await classic.pull(3, goals[1], 1);
  await hand.up(0);
  await hand.up(1);
  const moved = await classic.atRest();
  expect(gap(moved.points[1], goals[0])).toBeLessThan(2);
  expect(gap(moved.points[3], goals[1])).toBeLessThan(2);

  const { x, y } = centreOf(points);
  await hand.down({ x: x - 40, y }, 0);
  await hand.down({ x: x + 40, y }, 1);
  await hand.move({ x: x - 80, y }, { finger: 0 });
  await hand.move({ x: x + 80, y }, { finger: 1 });
  await hand.up(0);
  await hand.up(1);
  const pinched = await classic.atRest();
  expect(pinched.moves).toBe(2);
  expect(gap(pinched.points[0], pinched.points[2]) / gap(points[0], points[2])).toBeCloseTo(2, 1);
});

test('200 points pan, zoom about the mouse, and come back into view @desktop', async ({
  page,
  classic,
  hand,
}) => {
  await beginPuzzle(page, 200);
  const { points } = await classic.atRest();
  expect(points).toHaveLength(200);

  // A wheel event gives whole pixels, and zooming by four magnifies what is cut off.
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.wheel(0, -800);
  await expect
    .poll(async () => gap((await classic.look()).points[0], (await classic.look()).points[1]))
    .toBeGreaterThan(30);
  expect(gap((await classic.atRest()).points[0], points[0])).toBeLessThan(6);

  const middle = centreOf(points);
  await hand.drag(middle, { x: middle.x + 120, y: middle.y + 80 });
  const panned = await classic.atRest();
  expect(gap(panned.points[0], { x: points[0].x + 120, y: points[0].y + 80 })).toBeLessThan(6);
  expect(panned.moves).toBe(0);

  await press(page, 'Show all');
  expect(gap((await classic.atRest()).points[100], points[100])).toBeLessThan(1);
});

test('it can be played by tap and tap, and replayed @both', async ({ page, classic, hand }) => {
  const { points } = await classic.importId(diamond);
  const miss = hand.byTouch ? 15 : 10;
  await hand.tap({ x: points[0].x + miss, y: points[0].y + miss });
  expect((await classic.atRest()).chosen).toBe(0);
  await hand.tap({ x: points[0].x, y: points[2].y - 70 });
  await expect(title(page)).toHaveText('Untangled');

  const { save } = await classic.atRest();
  const rewound = await page.getByRole('button', { name: 'Replay' }).evaluate((button: HTMLElement) => {
    button.click();
    return Reflect.get(document.querySelector('canvas')!, 'probe')();
  });
  expect(rewound).toMatchObject({ moves: 0, crossings: 1 });
  await expect(title(page)).toHaveText('Untangled');
  expect((await classic.look()).save).toBe(save);
});

test('it can be played by keyboard @desktop', async ({ page, classic }) => {
  const { points } = await classic.importId(diamond);
  for (const key of ['ArrowDown', 'ArrowLeft', 'Space', 'ArrowUp', 'Escape']) {
    await page.keyboard.press(key);
  }
  expect(await classic.atRest()).toMatchObject({ moves: 0, points });

  const strides = Math.ceil((0.7 * gap(points[0], points[2])) / 16);
  for (const key of ['n', 'Space', ...Array(strides).fill('ArrowDown'), 'Space']) {
    await page.keyboard.press(key);
  }
  await expect(title(page)).toHaveText('Untangled');
});

test('undo and redo outlast a reload, and a killed tab loses no drag', async ({
  page,
  context,
  classic,
  hand,
}) => {
  const start = await classic.importId(diamond);
  await classic.carry(0, { x: 100, y: start.points[0].y });
  await press(page, 'Undo');
  expect((await classic.atRest()).points).toEqual(start.points);

  await page.reload();
  await press(page, 'Redo');
  await classic.pull(2, { x: 100, y: start.points[2].y });
  const { save } = await classic.atRest();

  // A second tab reads only what was stored, while the first still has its finger down.
  const revived = new ClassicTable(await context.newPage(), hand);
  await revived.page.goto(page.url());
  await expect.poll(async () => (await revived.look()).save).toBe(save);
  await hand.up();

  await press(revived.page, 'Restart');
  await expect.poll(async () => (await classic.look()).moves).toBe(0);
});

test('a game under way is listed, and a damaged one is kept aside', async ({ page, classic }) => {
  const { points } = await classic.importId(diamond);
  await classic.carry(0, { x: 100, y: points[0].y });
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: /4 points.*1 crossing left/ })).toBeVisible();

  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith('tangle/classic/'))!;
    localStorage[key] = localStorage[key].replace('lines', 'lions');
  });
  await page.reload();
  await expect(page.getByText('A damaged save was set aside')).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('lions');
});

test('with storage full, play goes on and says so', async ({ page, classic }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.goto('#/import');
  await page.getByRole('textbox').fill(diamond);
  await press(page, 'Play as Classic');
  await expect(page.getByText('Storage is full or blocked')).toBeVisible();

  const { points } = await classic.atRest();
  await classic.carry(0, { x: points[0].x, y: points[2].y - 70 });
  await expect(title(page)).toHaveText('Untangled');
});

test('a restart can be undone after a drag and a reload', async ({ page, classic }) => {
  const { points } = await classic.importId(diamond);
  await classic.carry(0, { x: 100, y: points[0].y });
  const before = JSON.parse((await classic.atRest()).save).moves;
  await press(page, 'Restart');
  await classic.carry(2, { x: 100, y: points[2].y });
  await page.reload();
  await press(page, 'Undo');
  await press(page, 'Undo');
  const { moves, save } = await classic.atRest();
  expect([moves, JSON.parse(save).moves[0]]).toEqual([1, before[0]]);
});

test('Again hands back no win and keeps the replay, and an imported graph sets no record', async ({
  page,
  classic,
}) => {
  const { points } = await classic.importId(diamond);
  await classic.carry(0, { x: points[0].x, y: points[2].y - 70 });
  await press(page, 'Again');
  await expect(title(page)).toHaveText('4 points');
  expect(await classic.atRest()).toMatchObject({ canUndo: false, canRedo: false, crossings: 1 });

  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('spinbutton').fill('4');
  await expect(page.getByText('Move the points until')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Under way' }).getByRole('link')).toHaveCount(1);
  await page.getByRole('list', { name: 'Untangled' }).getByRole('link').click();
  await expect(page.getByRole('button', { name: 'Replay' })).toBeVisible();
});
