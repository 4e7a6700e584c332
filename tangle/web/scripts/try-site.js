// Usage: node try-site.js FOLDER     Serves a built site as plain files, and opens its first level.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../tests/chromium.js';

const server = await preview({
  configFile: false,
  root: process.argv[2],
  base: '/some/path/',
  appType: 'mpa',
  build: { outDir: '.' },
  logLevel: 'error',
});
const browser = await chromium.launch(launchOptions);
const faults = [];

try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (reply) => reply.status() >= 400 && faults.push(`${reply.url()} is missing`));

  await page.goto(server.resolvedUrls.local[0]);
  await page.getByRole('link', { name: 'Play' }).click();
  await page.waitForFunction(() => document.querySelector('.play canvas:last-of-type')?.probe().nodes.length);
} finally {
  await browser.close();
  await server.close();
}

if (faults.length > 0) {
  throw new Error(faults.join('\n'));
}
console.log('The site opens its first level.');
