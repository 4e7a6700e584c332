import type { Page } from '@playwright/test';

/** Gives a function that lists, for each frame so far, the markers that it drew and the count that it showed. */
export async function recordMarks(page: Page) {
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
