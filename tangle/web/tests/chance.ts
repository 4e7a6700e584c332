import type { Page } from '@playwright/test';

/** Makes the page deal the same puzzles, and scramble the same way, in every run. */
export async function fixChance(page: Page) {
  await page.addInitScript(() => {
    let state = 1;
    Object.assign(crypto, {
      getRandomValues: (words: Uint32Array) => words.map(() => (state = (state * 48271) % 2147483647)),
    });
  });
}
