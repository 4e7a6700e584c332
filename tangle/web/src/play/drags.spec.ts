import { expect, test } from '../../tests/harness';
import { apart } from '../../tests/table';

test('a drag that leaves the board keeps its pin', { tag: '@both' }, async ({ table, hand }) => {
  await table.open('gate');
  await table.pull([await table.node(0), [10, 80]]);
  const edge = await table.spot([0, 100]);
  await hand.move({ x: 1, y: edge.y });
  await table.until(({ nodes, fingers }) => nodes[0] < 6.5 && fingers[0] === 1);

  await hand.move({ x: 1, y: table.page.viewportSize()!.height - 1 });
  await table.nodeReaches(0, [5, 150], 5);
  await hand.up();
  await table.wait(0.5);
  expect((await table.look()).fingers[0]).toBe(0);
  expect(apart(await table.node(0), [5, 150])).toBeLessThan(5);
});

test('a drag that the system cancels leaves its pin where it was', async ({ table, hand }) => {
  await table.open('gate');
  await table.pull([await table.node(0), [15, 130]]);
  await table.nodeReaches(0, [15, 130]);
  await hand.cancel();
  const { fingers, moves } = await table.wait(0.5);
  expect([fingers[0], moves]).toEqual([0, 1]);
  expect(apart(await table.node(0), [15, 130])).toBeLessThan(4);

  await table.carry(0, [20, 140]);
});

test('a pin is taken from 20 pixels off, and rides clear of the finger', async ({ table, hand }) => {
  await table.open('gate');
  const pin = await table.spot(await table.node(0));
  const finger = await table.spot([20, 120]);
  await hand.down({ x: pin.x - 20, y: pin.y });
  await hand.move(finger);

  await table.until(({ nodes }) => nodes[1] > 100);
  await table.wait(0.5);
  expect(finger.y - (await table.spot(await table.node(0))).y).toBeGreaterThan(40);
});

test(
  'turning or resizing the screen in mid-drag keeps the game',
  { tag: '@both' },
  async ({ page, table, hand }) => {
    await table.open('gate');
    await table.pull([await table.node(0), [15, 140]]);
    await table.nodeReaches(0, [15, 140]);

    const { width, height } = page.viewportSize()!;
    await page.setViewportSize({ width: height, height: width });
    await expect.poll(async () => (await table.look()).fingers[0]).toBe(0);
    await hand.move({ x: 200, y: 200 });
    await hand.up();
    await table.wait(0.5);
    expect(apart(await table.node(0), [15, 140])).toBeLessThan(4);

    await table.carry(1, [85, 135]);
    await table.solved();
  },
);

test(
  'the win waits for the finger, and a swing through a clear frame is no win',
  { tag: '@both' },
  async ({ table, hand }) => {
    await table.open('pendulum');
    await table.pull([await table.node(0), [72, 76]]);
    await table.until(({ crossings }) => crossings === 0);
    await table.wait(3);
    expect(await table.look()).toMatchObject({ crossings: 0, won: false, phase: 'playing' });

    await hand.up();
    await table.until(({ crossings }) => crossings > 0);
    expect(await table.rest()).toMatchObject({ won: false, phase: 'playing' });
  },
);

test('the reveal waits even for a finger that holds nothing', async ({ table, hand }) => {
  await table.open('latch');
  await hand.down(await table.spot([90, 10]), 1);
  await table.carry(0, [20, 140]);
  await table.until(({ won }) => won);
  await table.wait(0.2);
  expect((await table.look()).phase).toBe('playing');

  await hand.up(1);
  await table.solved();
});

test('on a phone that lies on its side, a finger can reach the foot of the board', async ({
  page,
  table,
  hand,
}) => {
  await page.setViewportSize({ width: 780, height: 340 });
  await table.open('gate');
  await table.pull([await table.node(0), [15, 100]]);
  await hand.move({ x: (await table.spot([20, 0])).x, y: 332 });
  await table.nodeReaches(0, [20, 150], 2);
});
