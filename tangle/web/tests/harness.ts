import { test as base, expect } from '@playwright/test';
import { handOn, type Hand } from './hand';
import { Table } from './table';

/** Every test also fails on an uncaught error in the page, and on a request to another origin. */
export const test = base.extend<{ hand: Hand; table: Table; watchful: void }>({
  hand: async ({ page, hasTouch }, use) => {
    await use(await handOn(page, hasTouch));
  },
  table: async ({ page, hand }, use) => {
    await use(new Table(page, hand));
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
