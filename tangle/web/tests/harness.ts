import { test as base, expect } from '@playwright/test';
import { campaign } from './boards';
import { handOn, type Hand } from './hand';
import { Table } from './table';

interface Options {
  /** Whether the rope game runs by the clock, as it does for a player. */
  realFrames: boolean;
  /** Whether the game is first installed, with the boards of boards.ts, and the connection cut. */
  unplugged: boolean;
}

/** Every test also fails on an uncaught error in the page, and on a request to another origin. */
export const test = base.extend<Options & { hand: Hand; table: Table; watchful: void; connection: void }>({
  realFrames: [false, { option: true }],
  unplugged: [false, { option: true }],
  hand: async ({ page, hasTouch }, use) => {
    await use(await handOn(page, hasTouch));
  },
  table: async ({ page, hand, realFrames }, use) => {
    const table = new Table(page, hand);
    await use(realFrames ? table : await table.holdFrames());
  },
  connection: [
    async ({ context, unplugged }, use) => {
      if (unplugged) {
        await context.route('**/levels.json', (route) => route.fulfill({ json: campaign }));
        const visit = await context.newPage();
        await visit.goto('#/nowhere');
        await visit.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
        await visit.close();
        await context.setOffline(true);
      }
      await use();
    },
    { auto: true },
  ],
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
