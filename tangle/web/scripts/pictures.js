// Plays a level of the built game, and makes docs/images/tangle.png and tangle.gif of it:
// npm run pictures [-- LEVEL]. Needs ImageMagick.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { look, mouseOn, onStage } from './stage.js';

const levels = JSON.parse(readFileSync('dist/levels.json', 'utf8'));
const star = process.argv[2] ?? 'guitar';
const solvedAlready = levels.slice(0, 10).map(({ id }) => id);
const images = '../../docs/images';
const scratch = mkdtempSync(join(tmpdir(), 'tangle-'));
const viewport = { width: 390, height: 730 };
const frameRate = 12.5;
const handSpeed = 130; // board units a second

/** The progress of a player who has had every lesson and solved the first levels. */
function pretendProgress(ids) {
  const store = (key, data) => localStorage.setItem(`tangle/${key}`, JSON.stringify({ version: 1, data }));
  ['pin', 'coil', 'clasp', 'rope', 'shake', 'ring', 'peg', 'bead', 'anchor'].forEach((lesson) =>
    store(`learned/${lesson}`, true),
  );
  ids.forEach((id, i) => store(`solved/${id}`, { moves: 1 + i, seconds: 9 + 13 * i }));
}

async function makeMove(page, index, film) {
  const mouse = await mouseOn(page);
  const { hold, path, shake } = (await look(page)).solution[index];
  let from = [hold.x, hold.y];
  await mouse.move(...from);
  await mouse.down();

  for (const to of path) {
    const steps = Math.ceil((Math.hypot(to[0] - from[0], to[1] - from[1]) / handSpeed) * frameRate);
    for (let step = 1; step <= steps; step++) {
      await mouse.move(...from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
      await film(1);
    }
    from = to;
  }
  for (let stroke = 0; shake && stroke < 10; stroke++) {
    await mouse.move(from[0] + (stroke % 2 ? -8 : 8), from[1]);
    await film(1);
  }
  await mouse.move(...from);
  await film(3);
  await mouse.up();
  await film(5);
}

/** Plays the star's level in a new profile. `shoot` is called at each frame. */
async function solve(open, deviceScaleFactor, shoot) {
  const page = await open('#/', { viewport, deviceScaleFactor });
  await page.evaluate(pretendProgress, solvedAlready);
  await page.evaluate((star) => (location.hash = `#/level/${star}`), star);
  await page.locator('.cloth[style]').waitFor();

  let frame = 0;
  async function film(count) {
    for (const end = frame + count; frame < end; frame++) {
      await page.evaluate((gap) => window.showFrames([gap]), 1 / frameRate);
      await shoot(page, frame);
    }
  }

  await film(3);
  for (const index of (await look(page)).solution.keys()) {
    await makeMove(page, index, film);
  }
  while ((await look(page)).drawing) {
    await film(1);
  }
  if ((await look(page)).phase !== 'solved') {
    throw new Error(`The moves of ${star} did not win by mouse. Name another level.`);
  }
  return page;
}

async function shot(page, name) {
  const path = join(scratch, `${name}.png`);
  await page.screenshot({ path, animations: 'disabled' });
  return path;
}

const convert = (...words) => execFileSync('convert', words.flat());

async function makeStill(open) {
  const panels = [];
  const page = await solve(
    open,
    1.25,
    async (page, frame) => frame === 2 && panels.push(await shot(page, 'start')),
  );
  panels.push(await shot(page, 'picture'));

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.evaluate((first) => (location.hash = `#/levels/${first}`), levels[0].id);
  await page.locator('.map').waitFor();
  panels.push(await shot(page, 'map'));
  convert(panels, '+append', '-strip', `${images}/tangle.png`);
}

async function makeFilm(open) {
  const frames = [];
  await solve(open, 0.75, async (page, frame) => frames.push(await shot(page, frame)));
  convert(
    ['-delay', '80', frames[2]],
    ['-delay', String(100 / frameRate), ...frames.slice(3)],
    ['-delay', '250', frames.at(-1)],
    ['+dither', '-fuzz', '3%', '-layers', 'OptimizeTransparency', `${images}/tangle.gif`],
  );
}

mkdirSync(images, { recursive: true });
await onStage(async (open) => {
  await makeStill(open);
  await makeFilm(open);
});
rmSync(scratch, { recursive: true });
