// Usage: node play.js firefox|webkit BIGHT     Plays the built game with the mouse, by the clock.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { drivers, until } from './drivers.js';

const [name, bight] = process.argv.slice(2);
let send;

/** Runs a function in the page. */
const run = (work, ...args) => send('run', { script: `return (${work})(...arguments)`, args });

const board = () => run(() => document.querySelector('.play canvas:last-of-type').probe());
const boardWhere = (holds) => until(holds, async () => [await board()].find(holds));
/** A board of ropes has a scale of 1 until it has been fitted to the window. */
const laidOut = () => boardWhere(({ scale }) => scale > 1);
const shown = (words) =>
  until(`"${words}"`, () => run((words) => document.body.innerText.includes(words), words));

const mouse = (...actions) => send('act', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
const to = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
const pause = (duration) => ({ type: 'pause', duration });
const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));

/** Clicks the last link or button whose name starts so, later than a double click would. */
async function click(name) {
  const middle = await until(`the control "${name}"`, () =>
    run((name) => {
      const named = (control) => (control.ariaLabel ?? control.textContent).startsWith(name);
      const control = [...document.querySelectorAll('a, button')].findLast(named);
      control.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, name),
  );
  await mouse(to(middle), pause(500), down, up);
}

/** Presses at the first place, and goes through the others without letting go. */
function pull([first, ...way]) {
  const steps = way.flatMap((place, leg) => {
    const from = way[leg - 1] ?? first;
    const along = (share) => ({
      x: from.x + (place.x - from.x) * share,
      y: from.y + (place.y - from.y) * share,
    });
    return [1, 2, 3, 4, 5, 6].flatMap((step) => [to(along(step / 6)), pause(100)]);
  });
  return mouse(to(first), down, ...steps);
}

/** The errors that the page has left uncaught since this was last called, or since it was loaded. */
function takeFaults() {
  return run(() => {
    if (!window.faults) {
      window.faults = [];
      addEventListener('error', ({ message }) => window.faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
    }
    return window.faults.splice(0);
  });
}

/** Marionette's own reload is a forced one, which goes round the service worker. */
async function reload() {
  assert.deepEqual(await takeFaults(), []);
  await run(() => void setTimeout(() => location.reload()));
  await until('the reload', () => run(() => !window.faults && document.readyState === 'complete'));
  await takeFaults();
}

async function winLevelOne() {
  await click('Play');
  const { solution, origin, scale } = await laidOut();
  for (const { hold, path } of solution) {
    const way = [[hold.x, hold.y], ...path];
    await pull(way.map(([x, y]) => ({ x: origin.x + x * scale, y: origin.y + y * scale })));
    const [x, y] = way.at(-1);
    await boardWhere(({ fingers }) => Math.hypot(fingers[3] - x, fingers[4] - y) < 3);
    await mouse(up);
  }
  await boardWhere(({ phase }) => phase === 'solved');
  await reload();
  await boardWhere(({ phase }) => phase === 'solved');
}

async function takeAHintAndGoBack() {
  await click('Next');
  await shown('Level 2');
  await click('Hint');
  await click('Do it');
  await boardWhere(({ moves }) => moves > 0);
  await click('Back');
  await shown('1 of ');
  await send('back');
  await shown('Every knot hides a picture.');
}

async function compareDailyKnot(site) {
  const day = '2025-03-14';
  await send('open', { url: `${site}#/daily/${day}` });
  const { points, origin, scale } = await laidOut();
  await pull(
    [points.slice(12), [50, 80]].map(([x, y]) => ({ x: origin.x + x * scale, y: origin.y + y * scale })),
  );
  await mouse(up);
  const saved = await until('a save', () =>
    run((day) => localStorage.getItem(`tangle/game/daily/${day}`), day),
  );
  const printed = execFileSync(bight, ['level', 'new', '--daily', day]);
  const knot = (level) => ({ ...JSON.parse(level), solution: null });
  assert.deepEqual(knot(JSON.parse(saved).data.level), knot(printed));
}

async function winClassicFromALink(site) {
  await send('open', { url: `${site}#/classic/6:0-2,0-4,0-5,1-3,1-5,2-3,2-4,2-5,3-5` });
  await shown('6 points');
  for (let moves = 1; (await board()).crossings > 0; moves++) {
    assert(moves <= 6, 'a hint for each point should win');
    await click('Hint');
    const { advice, points } = await boardWhere(({ advice, drawing }) => advice && !drawing);
    await pull([points[advice.point], advice.to]);
    await mouse(up);
    await boardWhere((now) => now.moves === moves);
  }
  await shown('Untangled');
}

async function playWithTheHostGone(site, server) {
  await until('the service worker', () => run(() => Boolean(navigator.serviceWorker.controller)));
  await server.close();
  await send('open', { url: `${site}#/` });
  await reload();
  await click('Level 2');
  await boardWhere(({ moves }) => moves > 0);
}

const atEnd = [];
try {
  const home = mkdtempSync(join(tmpdir(), 'tangle-'));
  atEnd.push(() => rmSync(home, { recursive: true, maxRetries: 5 }));
  const server = await preview({ configFile: false, preview: { host: '127.0.0.1' }, logLevel: 'error' });
  atEnd.push(() => server.close());
  const [site] = server.resolvedUrls.local;

  send = await drivers[name](home, (step) => atEnd.push(step));
  await send('resize', { x: 0, y: 0, width: 1000, height: 800 });
  await send('open', { url: site });
  await takeFaults();
  console.log(await run(() => navigator.userAgent));

  for (const part of [
    winLevelOne,
    takeAHintAndGoBack,
    compareDailyKnot,
    winClassicFromALink,
    playWithTheHostGone,
  ]) {
    await part(site, server);
    assert.deepEqual(await takeFaults(), []);
    console.log(`ok  ${name}: ${part.name}`);
  }
} finally {
  for (const step of atEnd.reverse()) {
    await step();
  }
}
