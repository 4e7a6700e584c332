// Draws the app's icons into public/, with the game's own rope painter: node scripts/icons.js
// Reduce the PNGs to 256 colours afterwards, which takes 74 kB off the first load.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { launchOptions } from '../tests/chromium.js';

async function drawIcon(size) {
  const { paintRope } = await import('/src/draw/rope.ts');
  const { paintNode } = await import('/src/draw/hardware.ts');
  const { dye } = await import('/src/draw/dye.ts');

  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = canvas.getContext('2d');
  pen.scale(size / 100, size / 100);
  pen.fillStyle = '#1b2539';
  pen.fillRect(0, 0, 100, 100);

  // One loop, painted in two halves so that the second lies over the first. It keeps to the middle,
  // since a launcher may cut the corners away.
  const loop = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  loop.setAttribute('d', 'M22 66C42 76 67 58 66 38C65 20 35 20 34 38C33 58 58 76 78 66');
  const points = Array.from({ length: 81 }, (_, i) =>
    loop.getPointAtLength((loop.getTotalLength() * i) / 80),
  );
  const pairs = points.flatMap(({ x, y }) => [x, y]);
  paintRope(pen, pairs, { first: 0, count: 41 }, dye('#ea5f36', 0), 9);
  paintRope(pen, pairs, { first: 40, count: 41 }, dye('#2fb0a4', 0), 9);
  paintNode(pen, 'pin', points[40], 7.5);
  paintNode(pen, 'pin', points[0], 7.5);
  paintNode(pen, 'pin', points[80], 7.5);
  return canvas.toDataURL().split(',')[1];
}

const server = await (await createServer({ logLevel: 'error' })).listen();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`${server.resolvedUrls.local[0]}src/draw/dye.ts`);
for (const size of [192, 512]) {
  writeFileSync(`public/icon-${size}.png`, await page.evaluate(drawIcon, size), 'base64');
}
await browser.close();
await server.close();
