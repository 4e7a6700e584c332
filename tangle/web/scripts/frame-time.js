// The script time of a frame while a board of 20 spans is dragged, and the size of the first load:
// npm run bench [-- --write]. docs/figures.md gives the method, and --write puts the figures there.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { gzipSync } from 'node:zlib';
import { look, mouseOn, onStage, showFrame } from './stage.js';

const budget = 8.3; // milliseconds
const slowdown = 4;
const dragSeconds = 1.25;
const phone = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 };

/** Two rings of five pins, laced together. The drags tangle it. */
function antiprism() {
  const nodes = Array.from({ length: 10 }, (_, i) => {
    const [angle, size] = [(Math.PI / 5) * i, i % 2 ? 0.55 : 1];
    return [`p${i}`, { at: [50 + 40 * size * Math.sin(angle), 68 - 58 * size * Math.cos(angle)] }];
  });
  const ropes = Array.from({ length: 10 }, (_, i) => ({
    path: [0, 2, 1].map((step) => `p${(i + step) % 10}`),
  }));
  return { format: 'tangle-level', version: 1, title: 'Antiprism', nodes: Object.fromEntries(nodes), ropes };
}

/** The same, with a coil in each rope, and so in half of the spans. */
function coiledAntiprism() {
  const level = antiprism();
  for (const { path } of level.ropes) {
    const [from, to] = path.map((name) => level.nodes[name].at);
    const chord = Math.hypot(to[0] - from[0], to[1] - from[1]);
    path.splice(1, 0, Math.round(1.1 * chord + 12), { coil: 0.5, size: 10 });
  }
  return { ...level, version: 2 };
}

/** Returns the number of crossings at the end of the drag. `way` gives its place from 0 to 1 through it. */
async function drag(page, hertz, node, way) {
  const frames = dragSeconds * hertz;
  const mouse = await mouseOn(page);
  const from = (await look(page)).nodes.slice(2 * node, 2 * node + 2);
  await mouse.move(...from);
  await showFrame(page, 1 / hertz);
  await mouse.down();
  await showFrame(page, 1 / hertz);
  for (let frame = 1; frame <= frames; frame++) {
    await mouse.move(...way(from, frame / frames));
    await showFrame(page, 1 / hertz);
  }
  await mouse.up();
  await showFrame(page, 1 / hertz);
  return (await look(page)).crossings;
}

/** Each pin in turn is carried 40 units into the net and back, as a player tries a move. */
async function play(page, hertz, nodes = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]) {
  const inAndOut = ([x, y], share) => {
    const reach = (40 * Math.sin(Math.PI * share)) / Math.hypot(50 - x, 80 - y);
    return [x + reach * (50 - x), y + reach * (80 - y)];
  };
  const crossings = [];
  for (const node of nodes) {
    crossings.push(await drag(page, hertz, node, inAndOut));
  }
  return crossings;
}

/** Each pin in turn is shaken four times a second. */
async function shake(page, hertz) {
  const toAndFro = ([x, y], share) => [x + 8 * Math.sin(2 * Math.PI * 4 * dragSeconds * share), y];
  const crossings = [];
  for (const node of [0, 7, 3, 5, 1, 8]) {
    crossings.push(await drag(page, hertz, node, toAndFro));
  }
  return crossings;
}

/** Pins are whirled round the board until the whole net is one clump: the worst that a player can do. */
async function whirl(page, hertz) {
  const crossings = [];
  for (const node of [0, 7, 3, 5, 1, 8]) {
    const round = ([x, y], share) => {
      const [begun, angle] = [Math.min(1, 4 * share), node + 6 * share];
      return [x + begun * (50 + 38 * Math.sin(angle) - x), y + begun * (78 + 55 * Math.cos(angle) - y)];
    };
    crossings.push(await drag(page, hertz, node, round));
  }
  return crossings;
}

function eventsNamed(trace, ...names) {
  return trace.filter(({ name, ph }) => ph === 'X' && names.includes(name)).sort((a, b) => a.ts - b.ts);
}

/** The milliseconds of each frame, counting with it the events of these kinds since the frame before. */
function frameCosts(trace, ...alsoCounted) {
  const costs = [];
  let cost = 0;
  for (const event of eventsNamed(trace, 'FireAnimationFrame', ...alsoCounted)) {
    cost += (event.tdur ?? 0) / 1000;
    if (event.name === 'FireAnimationFrame') {
      costs.push(cost);
      cost = 0;
    }
  }
  return costs;
}

function percentile(costs, share) {
  return [...costs].sort((a, b) => a - b)[Math.ceil(share * costs.length) - 1];
}

async function loseWebGl(page) {
  const layer = page.locator('.gpu-layer');
  await layer.evaluate((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await layer.waitFor({ state: 'hidden' });
}

async function measure(open, browser, act, hertz, rate, { webGl = true, coiled = false } = {}) {
  const level = coiled ? coiledAntiprism() : antiprism();
  const page = await open('#/level/bench', phone, [{ id: 'bench', level }]);
  if (!webGl) {
    await loseWebGl(page);
  }
  await play(page, hertz, [0, 5]); // Untimed, while the browser compiles.
  const { markers } = await look(page);
  const coils = markers.filter((span, i) => i % 6 === 3 && span === markers[i + 1]).length;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });

  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  const crossings = await act(page, hertz);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const painter = (await page.locator('.gpu-layer').isVisible()) ? 'WebGL' : '2D canvas';
  await page.close();

  const costs = frameCosts(traceEvents);
  const autosave = Math.max(...eventsNamed(traceEvents, 'TimerFire').map(({ tdur }) => tdur ?? 0)) / 1000;
  const withInput = percentile(frameCosts(traceEvents, 'EventDispatch'), 0.99);
  const times = [percentile(costs, 0.5), percentile(costs, 0.99), withInput, autosave].map(
    (ms) => `${ms.toFixed(1)} ms`,
  );
  const range = `${Math.min(...crossings)} to ${Math.max(...crossings)}`;
  return {
    row: `| ${[act.name, coils, painter, hertz, `${rate}x`, costs.length, range, ...times].join(' | ')} |`,
    withinBudget: percentile(costs, 0.99) < budget,
  };
}

function firstLoad() {
  const paths = readdirSync('dist', { recursive: true }).map((name) => `dist/${name}`);
  const files = paths.filter((path) => statSync(path).isFile());
  return files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

await onStage(async (open, browser) => {
  const load = loadavg()[0].toFixed(1);
  const unslowed = await measure(open, browser, play, 120, 1);
  const slowed = await measure(open, browser, play, 120, slowdown);
  const withCoils = await measure(open, browser, play, 120, slowdown, { coiled: true });
  const shaken = await measure(open, browser, shake, 120, slowdown, { coiled: true });
  const withinBudget = [slowed, withCoils, shaken].every((run) => run.withinBudget);
  const everyTick = await measure(open, browser, play, 60, slowdown);
  const clumped = await measure(open, browser, whirl, 60, slowdown);
  const byPen = await measure(open, browser, play, 120, slowdown, { webGl: false });

  const report = [
    '| drags | coils at first | painted by | Hz | CPU slowed | frames | crossings between drags | median | 99th percentile | the same with input events | longest autosave |',
    '| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |',
    ...[unslowed, slowed, withCoils, shaken, everyTick, clumped, byPen].map(({ row }) => row),
    '',
    `With WebGL at 120 Hz, slowed ${slowdown} times, it ${withinBudget ? 'meets' : 'misses'} the aim of ${budget} ms.`,
    `Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}, at a load of ${load}.`,
    '',
    `The first load, with every level and mode, is ${Math.round(firstLoad() / 1000)} kB in gzip.`,
  ].join('\n');
  console.log(report);

  if (process.argv.includes('--write')) {
    const page = '../../docs/figures.md';
    const section = /(?<=<!-- npm run bench: begin -->\n).*(?=<!-- npm run bench: end -->)/s;
    writeFileSync(page, readFileSync(page, 'utf8').replace(section, `${report}\n`));
  }
  process.exitCode = withinBudget ? 0 : 1;
});
