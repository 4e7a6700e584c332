import type { Page } from '@playwright/test';
import { expect, test } from '../../tests/harness';

/** Gives a function that lists, for each frame so far, the markers that it drew and the count that it showed. */
async function recordFrames(page: Page) {
  await page.evaluate(() => {
    const frames: number[][] = [];
    const { rect } = CanvasRenderingContext2D.prototype;
    const showFrames = Reflect.get(window, 'showFrames');

    // A marker is the only rectangle in a frame of play.
    let drawn = 0;
    CanvasRenderingContext2D.prototype.rect = function (...box) {
      drawn++;
      rect.apply(this, box);
    };
    const showEach = (gaps: number[]) =>
      gaps.forEach((gap) => {
        if (Reflect.get(document.querySelector('.play canvas')!, 'probe')().drawing) {
          drawn = 0;
          showFrames([gap]);
          frames.push([drawn, parseInt(document.querySelector('.crossings')!.textContent!)]);
        }
      });
    Object.assign(window, { showFrames: showEach, marked: frames });
  });
  return () => page.evaluate<number[][]>('marked');
}

test('every frame marks exactly the crossings that it counts', { tag: '@both' }, async ({ page, table }) => {
  await table.open('trail');
  const recorded = await recordFrames(page);
  await table.carry(1, [92, 60]);
  await table.carry(1, [20, 80]);

  const frames = await recorded();
  expect(frames).toContainEqual([1, 1]);
  expect(frames).toContainEqual([3, 3]);
  expect(frames.filter(([drawn, counted]) => drawn !== counted)).toEqual([]);
});

test(
  'ropes that lie along each other, or meet at a point, count once and steadily',
  { tag: '@both' },
  async ({ page, table }) => {
    await table.open('overlap');
    const ids = async () => (await table.look()).markers.filter((_, i) => i % 6 === 0);
    const atFirst = await ids();
    expect(atFirst).toHaveLength(2);

    const recorded = await recordFrames(page);
    await table.carry(6, [12, 135]);
    await table.show(Array(120).fill(1 / 120));
    expect(new Set((await recorded()).map(String))).toEqual(new Set(['2,2']));
    expect(await ids()).toEqual(atFirst);
  },
);

test('at a crossing one rope is seen to lie over the other', { tag: '@both' }, async ({ table }) => {
  await table.open('overlap');
  const { markers } = await table.rest();
  const at = markers.findIndex((span, i) => i % 6 === 3 && span === 0) - 2;
  const [red, , blue] = await table.pixel([markers[at], markers[at + 1]]);
  expect(blue).toBeGreaterThan(red + 60);
});
