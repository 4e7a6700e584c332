// Plays a level of the built game, and makes docs/images/tangle.png and tangle.gif of it:
// npm run pictures [-- LEVEL]. Needs ImageMagick.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { look, moveMouse, onStage, showFrame } from './stage.js';

const levels = JSON.parse(readFileSync('dist/levels.json', 'utf8'));
const star = process.argv[2] ?? 'fish';
const images = '../../docs/images';
const scratch = mkdtempSync(join(tmpdir(), 'tangle-'));
const phone = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 1.5 };
const frameRate = 15;
const handSpeed = 130; // board units a second

/** The progress of a player who has had every lesson and solved the first levels. */
function pretendProgress(ids) {
  const store = (key, data) => localStorage.setItem(`tangle/${key}`, JSON.stringify({ version: 1, data }));
  ['pin', 'rope', 'shake', 'ring', 'peg', 'bead', 'anchor'].forEach((lesson) =>
    store(`learned/${lesson}`, true),
  );
  ids.forEach((id, i) => store(`solved/${id}`, { moves: 2 + i, seconds: 9 + 13 * i }));
}

async function makeMove(page, index, film) {
  const board = await look(page);
  const { hold, path } = board.solution[index];
  let from = [hold.x, hold.y];
  await moveMouse(page, board, ...from);
  await page.mouse.down();

  for (const to of path) {
    const steps = Math.ceil((Math.hypot(to[0] - from[0], to[1] - from[1]) / handSpeed) * frameRate);
    for (let step = 1; step <= steps; step++) {
      await moveMouse(page, board, ...from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
      await film(1);
    }
    from = to;
  }
  await film(2);
  await page.mouse.up();
  await film(4);
}

async function filmSolve(page) {
  const frames = [];
  async function film(count) {
    for (let frame = 0; frame < count; frame++) {
      await showFrame(page, 1 / frameRate);
      frames.push(join(scratch, `${frames.length}.png`));
      await page.screenshot({ path: frames.at(-1), animations: 'disabled' });
    }
  }

  await film(1);
  for (const index of (await look(page)).solution.keys()) {
    await makeMove(page, index, film);
  }
  while ((await look(page)).drawing) {
    await film(1);
  }
  if ((await look(page)).phase !== 'solved') {
    throw new Error(`The moves of ${star} did not win by mouse. Name another level.`);
  }
  return frames;
}

await onStage(async (open) => {
  const page = await open('', phone);
  await page.evaluate(
    pretendProgress,
    levels.slice(0, 10).map(({ id }) => id),
  );
  await page.evaluate((star) => (location.hash = `#/level/${star}`), star);
  await page.waitForFunction(() => document.querySelector('.play'), null, { polling: 50 });
  const frames = await filmSolve(page);

  const map = join(scratch, 'map.png');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.evaluate((first) => (location.hash = `#/levels/${first}`), levels[0].id);
  await page.waitForFunction(() => document.querySelector('.map'), null, { polling: 50 });
  await page.screenshot({ path: map, animations: 'disabled' });

  const convert = (...words) => execFileSync('convert', words.flat());
  mkdirSync(images, { recursive: true });
  convert(frames[0], frames.at(-1), map, '+append', '-resize', '1400x', '-strip', `${images}/tangle.png`);
  convert(
    [
      '-delay',
      '80',
      frames[0],
      '-delay',
      `1x${frameRate}`,
      ...frames.slice(1),
      '-delay',
      '250',
      frames.at(-1),
    ],
    ['-resize', '260x', '+dither', '-fuzz', '4%', '-layers', 'Optimize', `${images}/tangle.gif`],
  );
});
rmSync(scratch, { recursive: true });
