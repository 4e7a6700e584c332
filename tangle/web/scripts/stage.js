// The built game in a browser whose frames pass only when told to, so that load changes nothing.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../tests/chromium.js';

/** Runs in the page. `showFrame(seconds)` shows one frame, that long after the last. */
function ownFrames() {
  const request = requestAnimationFrame.bind(window);
  let now = 0;
  let waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrame = (seconds) =>
    new Promise((resolve) =>
      request(() => {
        const due = waiting;
        waiting = [];
        now += 1000 * seconds;
        due.forEach((callback) => callback(now));
        resolve();
      }),
    );
}

/** Serves dist/, and calls `act` with a function that opens an address in a new profile. */
export async function onStage(act) {
  const server = await preview({ logLevel: 'error' });
  const browser = await chromium.launch(launchOptions);

  async function open(address, device, levels) {
    const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
    if (levels) {
      await page.route('**/levels.json', (route) => route.fulfill({ json: levels }));
    }
    await page.addInitScript(ownFrames);
    await page.goto(server.resolvedUrls.local[0] + address);
    await page.waitForFunction(() => document.querySelector('main > *'), null, { polling: 50 });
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

export function showFrame(page, seconds = 1 / 60) {
  return page.evaluate((seconds) => window.showFrame(seconds), seconds);
}

export function look(page) {
  return page.evaluate(() => document.querySelector('.play canvas').probe());
}

export function moveMouse(page, { origin, scale }, x, y) {
  return page.mouse.move(origin.x + x * scale, origin.y + y * scale);
}
