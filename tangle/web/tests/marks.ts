import type { Page } from '@playwright/test';
import { opacities } from '../src/draw/gpu/batch';
import { verticesPerTexel } from '../src/draw/gpu/glsl';

/**
 * Gives a function that lists, for each frame of play so far, the markers that it drew and the count
 * that it showed. Nodes and markers are the only sprites that are stamped at full opacity.
 */
export async function recordMarks(page: Page) {
  await page.evaluate(
    ({ opacities, verticesPerTexel }) => {
      const spy = (owner: object, name: string, see: (self: never, args: never[]) => void) => {
        const original = Reflect.get(owner, name);
        Reflect.set(owner, name, function (this: never, ...args: never[]) {
          see(this, args);
          return original.apply(this, args);
        });
      };

      let opaque = 0;
      spy(CanvasRenderingContext2D.prototype, 'drawImage', (pen: CanvasRenderingContext2D) => {
        opaque += Number(pen.globalAlpha === 1);
      });

      // A frame's last call draws its stamps.
      let texels: Float32Array;
      spy(WebGL2RenderingContext.prototype, 'texSubImage2D', (_, args) => (texels = args.at(-1)!));
      spy(WebGL2RenderingContext.prototype, 'drawArrays', (_, [, first, count]: number[]) => {
        const stamps = texels.subarray(
          (4 * first) / verticesPerTexel,
          (4 * (first + count)) / verticesPerTexel,
        );
        opaque = stamps.filter((value, i) => i % 4 === 3 && value % opacities === opacities - 1).length;
      });

      const frames: number[][] = [];
      const showFrames = Reflect.get(window, 'showFrames');
      const showEach = (gaps: number[]) =>
        gaps.forEach((gap) => {
          const board = Reflect.get(document.querySelector('.play canvas:last-of-type')!, 'probe')();
          opaque = 0;
          showFrames([gap]);
          if (board.drawing && board.phase === 'playing') {
            const counted = parseInt(document.querySelector('.crossings')!.textContent!);
            frames.push([opaque - board.info.nodes.length, counted]);
          }
        });
      Object.assign(window, { showFrames: showEach, marked: frames });
    },
    { opacities, verticesPerTexel },
  );
  return () => page.evaluate<number[][]>('marked');
}
