import { fixChance } from '../../tests/chance';
import { round, test, type Editor } from '../../tests/editor';
import { expect } from '../../tests/harness';
import { apart, type Point } from '../../tests/table';

async function placesOf(editor: Editor) {
  return Object.values<{ at: Point }>((await editor.stored()).nodes).map(({ at }) => at);
}

async function fill(editor: Editor, colour: string, ...places: Point[]) {
  await editor.choose(colour);
  for (const place of places) {
    await editor.tap(place);
  }
}

test('a car whose strokes cross is drawn, painted, scrambled and won by touch', async ({
  page,
  editor,
  table,
}, info) => {
  await fixChance(page);
  await editor.begin();
  await editor.stroke(
    [8, 116],
    [8, 90],
    [24, 88],
    [34, 64],
    [64, 64],
    [76, 88],
    [92, 92],
    [92, 116],
    [8, 116],
  );
  await editor.stroke(...round([29, 116], 11));
  await editor.stroke(...round([71, 116], 11));
  await editor.stroke([24, 88], [76, 88]);
  await editor.stroke([50, 64], [50, 116]);
  await editor.count('ropes', 5);
  const pins = await placesOf(editor);
  for (const crossing of [18, 40, 60, 82].map((x): Point => [x, 116]).concat([[50, 88]])) {
    expect(
      pins.filter((pin) => apart(pin, crossing) < 2),
      `a pin at ${crossing}`,
    ).toHaveLength(1);
  }

  await editor.press('Paint');
  await fill(editor, 'Coral', [25, 97], [75, 97]);
  await fill(editor, 'Sky', [40, 78], [60, 78]);
  await fill(editor, 'Black', [29, 111], [29, 121], [71, 111], [71, 121]);
  await editor.press('Scene');
  await editor.press('Meadow');

  await editor.press('Shape');
  await editor.choose('Yellow');
  await editor.stroke([80, 24], [88, 24]);
  await editor.tap([86, 99]);
  await editor.choose('Cloud');
  await editor.choose('White');
  await editor.stroke([26, 32], [41, 32]);
  await editor.choose('Free');
  await page.getByLabel('Any colour').fill('#8890a4');
  await editor.stroke([1, 126], [99, 126]);

  await editor.press('Brush');
  await editor.choose('White');
  await editor.stroke([42, 70], [35, 82]);
  await editor.stroke([54, 95], [61, 95]);
  await page.getByRole('slider', { name: 'Width' }).fill('2');
  await editor.press('Mirror');
  await editor.stroke([8, 144], [24, 144]);
  await editor.stroke([42, 144], [58, 144]);
  await page.getByRole('slider', { name: 'Width' }).fill('5');
  await page.getByLabel('Layer').selectOption('Front');
  await editor.choose('Mist');
  await editor.tap([29, 116]);
  await expect.poll(async () => (await editor.stored()).decor.length).toBe(22);

  await editor.press('Tangle');
  await editor.choose('Easy');
  await editor.press('Scramble');
  await expect.poll(async () => (await editor.stored()).solution, { timeout: 200_000 }).toBeDefined();
  await editor.press('Playtest');
  await table.ready();
  await table.solve();
  await table.rest();
  await page.screenshot({ path: info.outputPath('reveal.png') });

  // The reveal shades and weaves its colours a little.
  const seen: [Point, number[]][] = [
    [
      [50, 10],
      [0xdf, 0xf1, 0xfb],
    ],
    [
      [80, 24],
      [0xff, 0xd4, 0x5e],
    ],
    [
      [40, 98],
      [0xf2, 0x79, 0x5a],
    ],
    [
      [59, 77],
      [0x9f, 0xd8, 0xf5],
    ],
    [
      [71, 116],
      [0xd5, 0xda, 0xe6],
    ],
    [
      [33, 152],
      [0x88, 0x90, 0xa4],
    ],
  ];
  for (const [place, colour] of seen) {
    const pixel = await table.pixel(place);
    expect(Math.max(...colour.map((part, i) => Math.abs(part - pixel[i]))), `at ${place}`).toBeLessThan(30);
  }
});

test('paint is selected, moved, recoloured, copied and erased, and its reveal previewed @both', async ({
  page,
  editor,
}) => {
  const paint = async () => (await editor.stored()).decor;
  await editor.begin();
  await editor.stroke([20, 120], [80, 120]);
  await editor.press('Paint');
  await editor.press('Shape');
  await editor.stroke([30, 40], [40, 40]);

  await editor.press('Select');
  await editor.stroke([30, 40], [45, 50], [60, 60]);
  await editor.choose('Coral');
  await editor.press('Raise');
  await expect.poll(paint).toMatchObject([{ fill: '#f2795a', front: true }]);
  expect((await paint())[0].circle.map(Math.round)).toEqual([60, 60, 10]);

  // The handle is at the frame's lower right.
  await editor.stroke([74, 74], [81, 81]);
  await editor.press('Copy');
  await expect.poll(async () => (await paint())[1]?.circle.map(Math.round)).toEqual([64, 64, 15]);

  await editor.press('Fill');
  await editor.choose('Sky');
  await editor.press('Take a colour');
  await editor.tap([60, 60]);
  await editor.tap([10, 10]);
  await editor.press('Erase');
  await editor.tap([60, 60]);
  await expect.poll(paint).toMatchObject([{ path: 'M0 0H100V160H0Z', fill: '#f2795a' }, { front: true }]);

  await editor.press('Preview the reveal');
  await expect(page.getByRole('status').getByText('Untitled')).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.locator('[aria-current=step]')).toHaveText('Paint');
});

test('ropes are snapped, mirrored, moved as one, joined and tied', async ({ page, editor, hand }) => {
  await editor.begin();
  await editor.press('Snap');
  await editor.press('Mirror');
  await editor.stroke([11, 41], [34, 69]);
  await editor.count('ropes', 2);
  expect(await placesOf(editor)).toEqual([
    [10, 40],
    [35, 70],
    [90, 40],
    [65, 70],
  ]);

  await editor.press('Select');
  await editor.press('All');
  await editor.stroke([50, 55], [50, 76]);
  await expect.poll(async () => (await placesOf(editor))[0]).toEqual([10, 60]);

  await editor.press('Move');
  await editor.pull([35, 90], [90, 80]);
  await hand.up();
  await expect(page.getByText('are not tied there')).toBeVisible();
  await editor.press('Tie them');
  await editor.count('nodes', 5);
  await editor.pull([90, 80], [90, 60]);
  await hand.up();
  await editor.count('nodes', 4);
});

test('a pinch zooms in and draws nothing', async ({ editor, hand }) => {
  await editor.begin();
  const [left, right, farLeft, farRight] = await editor.spots([
    [40, 80],
    [60, 80],
    [30, 80],
    [70, 80],
  ]);
  await hand.down(left, 0);
  await hand.down(right, 1);
  await hand.move(farLeft, { finger: 0 });
  await hand.move(farRight, { finger: 1 });
  await hand.up(0);
  await hand.up(1);

  await editor.stroke([10, 40], [90, 40]);
  await editor.count('ropes', 1);
  expect((await placesOf(editor)).flat().map(Math.round)).toEqual([30, 60, 70, 60]);
});
