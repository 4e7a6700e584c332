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
  return page.evaluate((seconds) => window.showAtRefresh(seconds), seconds);
}

export function look(page) {
  return page.evaluate(() => document.querySelector('.play canvas:last-of-type').probe());
}

/** The mouse, in board units. Playwright's own would add listeners to the page at each move of a drag. */
export async function mouseOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const { origin, scale } = await look(page);
  let place = {};
  let button = 'none';
  const send = (type) => devtools.send('Input.dispatchMouseEvent', { type, button, ...place });

  return {
    async move(x, y) {
      place = { x: origin.x + x * scale, y: origin.y + y * scale };
      await send('mouseMoved');
    },
    async down() {
      button = 'left';
      await send('mousePressed');
    },
    async up() {
      await send('mouseReleased');
      button = 'none';
    },
  };
}
