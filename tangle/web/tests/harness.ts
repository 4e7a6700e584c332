import { test as base, expect } from '@playwright/test';
import { handOn, type Hand } from './hand';
import { Table } from './table';

interface Options {
  /** Whether the rope game runs by the clock, as it does for a player. */
  realFrames: boolean;
  /** Whether `table.open` first installs the game and cuts the connection. */
  unplugged: boolean;
}

/** Every test also fails on an uncaught error in the page, and on a request to another origin. */
export const test = base.extend<Options & { hand: Hand; table: Table; watchful: void }>({
  realFrames: [false, { option: true }],
  unplugged: [false, { option: true }],
  hand: async ({ page, hasTouch }, use) => {
    await use(await handOn(page, hasTouch));
  },
  table: async ({ page, hand, realFrames, unplugged }, use) => {
    const table = new Table(page, hand, unplugged);
    await use(realFrames ? table : await table.holdFrames());
  },
  watchful: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message));
      context.on('request', (request) => {
        if (!/^(data:|blob:|http:\/\/localhost:)/.test(request.url())) {
          faults.push(`request to ${request.url()}`);
        }
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
