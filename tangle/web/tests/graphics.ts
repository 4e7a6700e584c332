import type { Page } from '@playwright/test';

/** Runs in the page, before its scripts. WebGL's picture can then be read after it has been shown. */
export function keepPictures() {
  const { getContext } = HTMLCanvasElement.prototype;
  Reflect.set(HTMLCanvasElement.prototype, 'getContext', function (this: never, kind: string, options = {}) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  });
}

/** Runs in the page, before its scripts, which then find no graphics processor. */
export function denyWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  Reflect.set(HTMLCanvasElement.prototype, 'getContext', function (this: never, kind: string, options = {}) {
    return kind === '2d' ? getContext.call(this, kind, options) : null;
  });
}

/** Red, green, blue and opacity of each pixel in a part of the board, given in board units, as its layers show it. */
export function pixelsOf(page: Page, [x, y]: number[], [width, height] = [0, 0]) {
  return page.locator('.play.ropes .cloth').evaluate(
    (cloth, { x, y, width, height }) => {
      const layers = [...cloth.querySelectorAll<HTMLCanvasElement>('canvas:not([hidden])')];
      const top = layers.at(-1)!;
      const { origin, scale } = Reflect.get(top, 'probe')();
      const box = top.getBoundingClientRect();
      const density = top.width / box.width;
      const corner = [origin.x + x * scale - box.left, origin.y + y * scale - box.top];
      const [left, above] = corner.map((length) => Math.floor(length * density));
      const [across, down] = [width, height].map((length) => Math.ceil(length * scale * density) || 1);

      const pen = new OffscreenCanvas(across, down).getContext('2d')!;
      layers.forEach((layer) => pen.drawImage(layer, -left, -above));
      return pen.getImageData(0, 0, across, down).data;
    },
    { x, y, width, height },
  );
}
