import { expect, test } from '../../tests/harness';

test('two drags solve a board, and the map shows its picture', { tag: '@both' }, async ({ page, table }) => {
  await table.open('gate');
  await expect(page.getByRole('heading')).toHaveText('Level 1');
  await expect(page.locator('.crossings')).toHaveText('2 crossings');

  await table.carry(0, [15, 140]);
  await table.until(({ crossings }) => crossings === 1);
  await expect(page.locator('.crossings')).toHaveText('1 crossing');
  await table.carry(1, [85, 140]);
  await table.solved();
  await expect(page.getByRole('heading')).toHaveText('Gate');
  await expect(page.locator('.moves')).toHaveText('2 moves');
  await expect(page.locator('.par')).toHaveText('★ par 2');

  await table.press('Next');
  await expect(page.getByRole('heading')).toHaveText('Level 2');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Level 1, Gate, solved' }).locator('.thumbnail')).toBeVisible();
  await expect(page.getByTitle('Solved in par')).toHaveCount(1);
  await expect(page.getByRole('link', { name: 'Level 2', exact: true })).toHaveClass('next');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['One', 'Two', 'Three']);
});

test('a tap chooses a pin, and a second tap sends it', { tag: '@both' }, async ({ page, table, hand }) => {
  await table.open('latch');
  await hand.tap(await table.spot(await table.node(0)));
  await hand.tap(await table.spot([20, 140]));
  await table.solved();
  await expect(page.locator('.moves')).toHaveText('1 move');
});

test('a rope can be shaken by taps alone', { tag: '@both' }, async ({ table, hand }) => {
  await table.open('capstan');
  await hand.tap(await table.spot(await table.along(0, 0.25)));
  await table.wait(0.05);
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
  await table.solved();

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

test(
  'a solve can be replayed after a reload, and played again',
  { tag: '@both' },
  async ({ page, table }) => {
    await table.open('latch');
    await table.solve();
    await page.reload();
    await table.solved();

    await table.press('Replay');
    await table.nodeReaches(0, [45, 30], 25);
    await table.nodeReaches(0, [20, 140]);
    expect((await table.look()).phase).toBe('replaying');
    await table.solved();
    await table.press('Again');
    await table.nodeReaches(0, [45, 30]);
    await expect(page.locator('.time')).toHaveText('0:00');
  },
);

test(
  'a board that is left alone comes to rest, and asks for no more frames',
  { tag: '@both' },
  async ({ page, table }) => {
    await table.open('gate');
    await table.carry(0, [15, 140]);
    await table.rest();

    const drawn = await page.evaluate(async () => {
      let calls = 0;
      window.requestAnimationFrame = () => ++calls;
      CanvasRenderingContext2D.prototype.clearRect = () => void calls++;
      await new Promise((resolve) => setTimeout(resolve, 600));
      Reflect.get(window, 'showFrames')([1, 1]);
      return calls;
    });
    expect(drawn).toBe(0);
  },
);

test('a lesson is shown until its level is won', { tag: '@both' }, async ({ page, table }) => {
  await table.open('latch');
  await expect(page.locator('.notice')).toHaveText('Drag the pins until no ropes cross.');
  await table.solve();

  await table.open('gate');
  await expect(page.locator('.notice')).toHaveText('Iron anchors stay put.');
});

test('hints lead from a spoiled board to the win', { tag: '@both' }, async ({ table }) => {
  await table.open('gate');
  await table.carry(0, [60, 45]);

  for (let asked = 0; asked < 8 && (await table.look()).phase === 'playing'; asked++) {
    await table.press('Hint');
    await table.press('Do it');
    await table.until(({ phase, atRest, playing }) => phase !== 'playing' || (atRest && !playing));
  }
  await table.solved();
});

test('a hint for two fingers shows both moves, and makes both', async ({ page, table }) => {
  await page.addInitScript(() => localStorage.setItem('tangle/learned/pin', '{"version":1,"data":true}'));
  await table.open('gate');
  // A dashed ring of radius 4 shows where each move ends.
  const ringedAt = async (x: number) => {
    const angles = Array.from({ length: 12 }, (_, i) => i / 2);
    const pixels = await Promise.all(
      angles.map((a) => table.pixel([x + 4 * Math.cos(a), 140 + 4 * Math.sin(a)])),
    );
    return pixels.some(([, , , opacity]) => opacity > 100);
  };
  expect(await ringedAt(85)).toBe(false);

  await table.press('Hint');
  await expect(page.locator('.notice')).toContainText('Two fingers');
  await table.wait(0.1);
  expect([await ringedAt(15), await ringedAt(85)]).toEqual([true, true]);

  await table.press('Do it');
  await table.solved();
});

test('the bots think off the main thread, and a move sends them away', async ({ page, table }) => {
  // With its worker unable to begin, the solver thinks for ever.
  await page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
  await table.open('gate');
  const started = page.waitForEvent('worker');
  await table.press('Hint');
  const dismissed = (await started).waitForEvent('close');
  await expect(page.locator('.notice')).toContainText('Thinking');

  await table.carry(0, [15, 140]);
  await dismissed;
  await expect(page.locator('.notice')).toBeEmpty();
});

test('the clock starts with the first move', async ({ page, table }) => {
  await page.addInitScript(() => (performance.now = () => Number(sessionStorage.now ?? 0)));
  await table.open('gate');
  await page.evaluate('sessionStorage.now = 500_000');
  await table.carry(0, [15, 140]);
  await page.evaluate('sessionStorage.now = 542_000');
  await expect(page.locator('.time')).toHaveText('0:42');
});
