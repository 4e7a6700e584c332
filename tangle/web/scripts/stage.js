// The built game in a browser whose frames pass only when told to, so that load changes nothing.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../tests/chromium.js';
import { holdFrames } from '../tests/frames.js';

/** Serves dist/, and calls `act` with a function that opens an address in a new profile. */
export async function onStage(act) {
  const server = await preview({ logLevel: 'error' });
  const browser = await chromium.launch(launchOptions);

  async function open(address, device, levels) {
    const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
    if (levels) {
      await page.route('**/levels.json', (route) => route.fulfill({ json: levels }));
    }
    await page.addInitScript(holdFrames);
    await page.goto(server.resolvedUrls.local[0] + address);
    await page.locator('.home, .cloth[style], [role=alert]').waitFor();
    for (const alert of await page.getByRole('alert').allInnerTexts()) {
      throw new Error(`${address}: ${alert}`);
    }
    await showFrame(page);
    await showFrame(page);
    return page;
  }

  try {
    await act(open, browser);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Shows one frame, so many seconds after the last, at a refresh of the screen. */
export function showFrame(page, seconds = 1 / 60) {
  return page.evaluate(
    (seconds) => new Promise((resolve) => window.atRefresh(() => resolve(window.showFrames([seconds])))),
    seconds,
  );
}

export function look(page) {
  return page.evaluate(() => document.querySelector('.play canvas').probe());
}

export function moveMouse(page, { origin, scale }, x, y) {
  return page.mouse.move(origin.x + x * scale, origin.y + y * scale);
}
