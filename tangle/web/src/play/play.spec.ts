import { expect, test } from '../../tests/harness';
import { apart, type Point } from '../../tests/table';

test('two drags solve a board, and the map shows its picture', { tag: '@both' }, async ({ page, table }) => {
  await table.open('gate');
  await expect(page.getByRole('heading')).toHaveText('Level 1');
  await expect(page.locator('.crossings')).toHaveText('2 crossings');

  await table.carry(0, [15, 140]);
  await expect(page.locator('.crossings')).toHaveText('1 crossing');
  await table.carry(1, [85, 140]);
  await expect(page.getByRole('heading')).toHaveText('Gate');
  await expect(page.locator('.moves')).toHaveText('2 moves');

  await table.press('Next');
  await expect(page.getByRole('heading')).toHaveText('Level 2');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Level 1, Gate, solved' }).locator('.thumbnail')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Level 2', exact: true })).toHaveClass('next');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['One', 'Two']);
});

test('a rope can be pulled, and swings back when let go', { tag: '@both' }, async ({ table, hand }) => {
  await table.open('capstan');
  const middle = async () => {
    const { points, info } = await table.look();
    const at = 2 * Math.floor(info.spans[0].count / 4);
    return points.slice(at, at + 2) as Point;
  };
  const hanging = await middle();

  await table.pull([hanging, [22, 30]]);
  await expect.poll(async () => apart(await middle(), [22, 30])).toBeLessThan(5);
  await hand.up();
  await expect.poll(async () => (await middle())[1]).toBeGreaterThan(50);
});

test('a tap chooses a pin, and a second tap sends it', { tag: '@both' }, async ({ page, table, hand }) => {
  await table.open('latch');
  await hand.tap(await table.spot(await table.node(0)));
  await hand.tap(await table.spot([20, 140]));
  await table.solved();
  await expect(page.locator('.moves')).toHaveText('1 move');
});

test('a rope can be shaken by taps alone', async ({ table, hand }) => {
  await table.open('capstan');
  const { points, info } = await table.look();
  const at = 2 * Math.floor(info.spans[0].count / 4);
  await hand.tap(await table.spot([points[at], points[at + 1]]));
  await table.press('And shake');
  await hand.tap(await table.spot([25, 60]));

  await table.until(({ fingers }) => fingers[0] === 1 && fingers[3] < 20);
  await table.until(({ playing, moves }) => !playing && moves === 1);
});

test('the keyboard alone solves a board', { tag: '@desktop' }, async ({ page, table }) => {
  await table.open('latch');
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('.spoken')).toContainText('pin 1');
  await page.keyboard.press('Space');
  for (const key of [...Array(6).fill('ArrowLeft'), ...Array(27).fill('ArrowDown')]) {
    await page.keyboard.press(key);
  }
  await table.nodeReaches(0, [21, 138]);
  await page.keyboard.press('Space');

  await expect(page.getByRole('button', { name: 'Next' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading')).toHaveText('Level 3');
});

test('two fingers hold two pins', async ({ table, hand }) => {
  await table.open('gate');
  await table.pull([await table.node(0), [15, 140]], 0);
  await table.pull([await table.node(1), [85, 140]], 1);
  await table.nodeReaches(0, [15, 140]);
  await table.nodeReaches(1, [85, 140]);
  await table.until(({ fingers }) => fingers[0] === 1 && fingers[5] === 1);

  await hand.up(0);
  await table.until(({ fingers }) => fingers[0] === 0 && fingers[5] === 1);
  await hand.up(1);
  await table.solved();
});

test('undo, redo and restart', { tag: '@both' }, async ({ page, table }) => {
  await table.open('gate');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await table.carry(0, [15, 140]);

  await table.press('Undo');
  await table.nodeReaches(0, [25, 30]);
  await expect(page.locator('.moves')).toHaveText('0 moves');
  await table.press('Redo');
  await table.nodeReaches(0, [15, 140]);
  await expect(page.locator('.moves')).toHaveText('1 move');
  await table.press('Restart');
  await table.nodeReaches(0, [25, 30]);
  await expect(page.locator('.crossings')).toHaveText('2 crossings');
});

test('a solve can be replayed after a reload, and played again', async ({ page, table }) => {
  await table.open('latch');
  await table.solve();
  await page.reload();
  await table.solved();

  await table.press('Replay');
  await expect(page.locator('.crossings')).toBeVisible();
  await table.solved();
  await table.press('Again');
  await table.nodeReaches(0, [45, 30]);
  await expect(page.locator('.time')).toHaveText('0:00');
});

test('a rope that locks round a peg is noticed, and undo frees it', async ({ page, table, hand }) => {
  await table.open('capstan');
  const round: Point[] = [
    [66, 62],
    [50, 76],
    [36, 62],
    [50, 46],
    [66, 62],
    [50, 76],
    [36, 62],
    [50, 46],
    [66, 62],
  ];
  await table.pull([await table.node(0), ...round, [95, 140]], 0, 0.25);
  await expect(page.locator('.notice')).toContainText('locked round the peg');
  await hand.up();

  await table.press('Undo');
  await table.nodeReaches(0, [70, 45]);
  await expect(page.locator('.notice')).toBeEmpty();
});

test('every frame marks exactly the crossings that it counts', async ({ page, table }) => {
  await page.addInitScript(() => {
    // A marker is the only closed shape in a frame of play.
    const frames: number[][] = [];
    const { closePath } = Path2D.prototype;
    let drawn = 0;
    Path2D.prototype.closePath = function () {
      drawn++;
      closePath.call(this);
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        drawn = 0;
        callback(now);
        if (drawn > 0) {
          frames.push([drawn, parseInt(document.querySelector('.crossings')!.textContent!)]);
        }
      });
    Object.assign(window, { marked: frames });
  });
  await table.open('gate');
  await table.carry(0, [15, 140]);
  await table.until(({ crossings }) => crossings === 1);

  const frames: number[][] = await page.evaluate('marked');
  expect(frames).toContainEqual([2, 2]);
  expect(frames).toContainEqual([1, 1]);
  expect(frames.filter(([drawn, counted]) => drawn !== counted)).toEqual([]);
});

test('a board that is left alone comes to rest, and asks for no more frames', async ({ page, table }) => {
  await table.open('gate');
  await table.carry(0, [15, 140]);
  await table.until(({ drawing }) => !drawing);

  const drawn = await page.evaluate(async () => {
    let calls = 0;
    window.requestAnimationFrame = () => ++calls;
    CanvasRenderingContext2D.prototype.clearRect = () => void calls++;
    await new Promise((resolve) => setTimeout(resolve, 1200));
    return calls;
  });
  expect(drawn).toBe(0);
});

test('a lesson is shown until its level is won', async ({ page, table }) => {
  await table.open('latch');
  await expect(page.locator('.notice')).toHaveText('Drag the pins until no ropes cross.');
  await table.solve();

  await table.open('gate');
  await expect(page.locator('.notice')).toHaveText('Iron anchors stay put.');
});

test('hints lead from a spoiled board to the win', async ({ page, table }) => {
  await table.open('gate');
  await table.carry(0, [60, 45]);

  for (let asked = 0; asked < 8 && (await table.look()).phase === 'playing'; asked++) {
    await page.keyboard.press('h');
    await table.press('Do it');
    await table.until(({ phase, atRest, playing }) => phase !== 'playing' || (atRest && !playing));
  }
  await table.solved();
});
