import { expect, type Page } from '@playwright/test';
import { fingerFor } from '../src/tabletop/lift';
import type { Probe } from '../src/play/probe';
import { campaign } from './boards';
import { holdFrames } from './frames.js';
import { keepPictures, pixelsOf } from './graphics';
import type { Hand, Spot } from './hand';

export type Point = [number, number];

/** Board units a second at which a hand carries things, and how many it covers between two events. */
const handSpeed = 120;
const handStride = 16;

export function apart(a: Point, b: Point) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function curveOf({ points, info }: Probe, span: number) {
  const { first, count } = info.spans[span];
  return Array.from({ length: count }, (_, i) => points.slice(2 * (first + i), 2 * (first + i + 1)) as Point);
}

export function lengthOf(curve: Point[]) {
  return curve.slice(1).reduce((sum, point, i) => sum + apart(point, curve[i]), 0);
}

/** Plays the rope game that a page shows. Places are in board units. Game time passes only in here. */
export class Table {
  private readonly drags = new Map<number, { start: Spot; travelled: number; at: Point }>();

  constructor(
    readonly page: Page,
    readonly hand: Hand,
  ) {}

  /** Call it before the page loads. The harness does so for the test's own page. */
  async holdFrames() {
    await this.page.addInitScript(holdFrames);
    await this.page.addInitScript(keepPictures);
    return this;
  }

  /** Opens one of the boards in boards.ts, which stand in for the campaign. */
  async open(id: string) {
    const { page } = this;
    await page.context().route('**/levels.json', (route) => route.fulfill({ json: campaign }));
    const before = await page.evaluateHandle(() => document.querySelector('.play.ropes'));
    const samePage = page.url() !== 'about:blank';
    await page.goto(`#/level/${id}`);
    if (samePage) {
      await expect.poll(() => before.evaluate((before) => Boolean(before?.isConnected))).toBe(false);
    }
    await this.ready();
  }

  async ready() {
    await this.page.locator('.play.ropes .cloth[style]').waitFor();
    await this.wait(0.05);
  }

  look() {
    return this.show([]);
  }

  /** Shows a frame after each of these gaps, in seconds, and gives the board as it is then. */
  async show(gaps: number[]): Promise<Probe> {
    const board = await this.page.evaluate(async (gaps) => {
      const frame = () => new Promise<number>((resolve) => requestAnimationFrame(resolve));
      const canvas = () => document.querySelector('.play.ropes canvas:last-of-type');
      while (!canvas()) {
        await new Promise((resolve) => setTimeout(resolve, 10));
      }

      if ('showFrames' in window) {
        Reflect.get(window, 'showFrames')(gaps);
      } else {
        // Real frames. On a loaded machine, game time passes more slowly than the clock.
        let left = gaps.reduce((sum, gap) => sum + gap, 0);
        for (let last = await frame(); left > 0;) {
          const now = await frame();
          left -= Math.min(0.1, (now - last) / 1000);
          last = now;
        }
      }
      return JSON.stringify(Reflect.get(canvas()!, 'probe')());
    }, gaps);
    return JSON.parse(board);
  }

  wait(seconds: number) {
    const frames = Math.ceil(seconds / 0.1);
    return this.show(Array(frames).fill(seconds / frames));
  }

  /** Lets time pass, a tenth of a second at a go, until the board is as wanted. */
  async until(holds: (board: Probe) => boolean, message = String(holds)) {
    let board = await this.look();
    for (let tenths = 0; tenths < 300 && !holds(board); tenths++) {
      board = await this.wait(0.1);
    }
    const { nodes, crossings, phase } = board;
    const seen = JSON.stringify({ phase, crossings, nodes: nodes.map(Math.round) });
    expect(holds(board), `${message}, within 30 seconds of play. The board is ${seen}`).toBe(true);
    return board;
  }

  rest() {
    return this.until(({ drawing }) => !drawing);
  }

  async node(index: number) {
    return (await this.look()).nodes.slice(2 * index, 2 * index + 2) as Point;
  }

  /** The place that is a share of the way along a span. */
  async along(span: number, share = 0.5) {
    const curve = curveOf(await this.look(), span);
    return curve[Math.round(share * (curve.length - 1))];
  }

  async nodeReaches(index: number, place: Point, within = 3) {
    await this.until(
      ({ nodes }) => apart([nodes[2 * index], nodes[2 * index + 1]], place) < within,
      `node ${index} reaches ${place}`,
    );
  }

  async spot([x, y]: Point): Promise<Spot> {
    const { origin, scale } = await this.look();
    return { x: origin.x + x * scale, y: origin.y + y * scale };
  }

  /** Presses at the first place and carries the thing there through the others, without letting go. */
  async pull([from, ...way]: Point[], finger = 0) {
    const start = await this.spot(from);
    await this.hand.down(start, finger);
    this.drags.set(finger, { start, travelled: 0, at: from });
    await this.lead(way, { finger });
  }

  /** Carries what a finger holds on through these places. `watch` sees the board after each event. */
  async lead(way: Point[], { finger = 0, speed = handSpeed, watch = (board: Probe): unknown => board } = {}) {
    const drag = this.drags.get(finger)!;
    const { origin, scale } = await this.look();
    const reach = (to: Spot) =>
      Math.max(drag.travelled, Math.hypot(to.x - drag.start.x, to.y - drag.start.y));

    for (const place of way) {
      const [from, steps] = [drag.at, Math.ceil(apart(drag.at, place) / handStride)];
      for (let step = 1; step <= steps; step++) {
        const [x, y] = from.map((start, axis) => start + ((place[axis] - start) * step) / steps);

        // A thing rides above the finger, by more as the drag goes on, so aim below the place.
        const goal = { x: origin.x + x * scale, y: origin.y + y * scale };
        const { height } = this.page.viewportSize()!;
        const to = this.hand.byTouch ? fingerFor(drag.start, goal, drag.travelled, height) : goal;
        drag.travelled = reach(to);
        await this.hand.move(to, { finger, steps: 1 });
        watch(await this.wait(apart(from, place) / steps / speed));
      }
      drag.at = place;
    }
  }

  /** Shakes what a finger holds: 12 units each way, four times a second, five times. */
  async shake(finger = 0) {
    const [x, y] = this.drags.get(finger)!.at;
    const swings = Array.from({ length: 10 }, (_, i): Point => [x + (i % 2 ? -12 : 12), y]);
    await this.lead([...swings, [x, y]], { finger, speed: 4 * 48 });
  }

  /** Drags a pin to a place that it can reach, and lets go there. */
  async carry(node: number, to: Point) {
    await this.pull([await this.node(node), to]);
    await this.nodeReaches(node, to);
    await this.hand.up();
    await this.wait(0.1);
  }

  /** Makes the level's recorded moves by hand. It suits solutions that hold one thing at a time. */
  async solve() {
    let board = await this.look();
    for (let index = 0; index < board.solution.length && board.phase === 'playing'; index++) {
      const { hold, path, shake } = board.solution[index];
      await this.pull([[hold.x, hold.y], ...path]);
      if (shake) {
        await this.shake();
      }
      await this.wait(0.2);
      await this.hand.up();
      board = await this.wait(0.5);
    }
    await this.solved();
  }

  solved() {
    return this.until(({ phase }) => phase === 'solved');
  }

  /** The colour at a place, as red, green, blue and opacity. */
  async pixel(place: Point) {
    return [...(await pixelsOf(this.page, place))];
  }

  /** Presses a button or a link as this device would, and shows the next frame. */
  async press(name: string | RegExp, role: 'button' | 'link' = 'button') {
    const control = this.page.getByRole(role, { name, exact: true }).last();
    await (this.hand.byTouch ? control.tap() : control.click());
    await this.page.evaluate(() => Reflect.get(window, 'showFrames')?.([1 / 60]));
  }
}
