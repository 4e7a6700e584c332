import { expect, type Page } from '@playwright/test';
import { heldOffset } from '../src/play/lift';
import type { Probe } from '../src/play/probe';
import { campaign } from './boards';
import type { Hand, Spot } from './hand';

export type Point = [number, number];

export function apart(a: Point, b: Point) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** Plays the rope game that a page shows. Places are in board units. */
export class Table {
  constructor(
    readonly page: Page,
    readonly hand: Hand,
  ) {}

  /** Opens one of the boards in boards.ts, which stand in for the campaign. */
  async open(id: string) {
    await this.page.route('**/levels.json', (route) => route.fulfill({ json: campaign }));
    await this.page.goto(`#/level/${id}`);
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator('.play canvas')).toBeVisible();
    await this.wait(0.02);
  }

  look(): Promise<Probe> {
    return this.page.locator('.play canvas').evaluate((canvas) => Reflect.get(canvas, 'probe')());
  }

  async until(holds: (board: Probe) => boolean) {
    await expect
      .poll(async () => holds(await this.look()), { intervals: [50], message: String(holds) })
      .toBe(true);
  }

  /** Lets game time pass. On a loaded machine that takes longer than the clock says. */
  async wait(seconds: number) {
    await this.page.evaluate(async (left) => {
      const frame = () => new Promise<number>((resolve) => requestAnimationFrame(resolve));
      for (let last = await frame(); left > 0;) {
        const now = await frame();
        left -= Math.min(0.1, (now - last) / 1000);
        last = now;
      }
    }, seconds);
  }

  async node(index: number) {
    return (await this.look()).nodes.slice(2 * index, 2 * index + 2) as Point;
  }

  async nodeReaches(index: number, place: Point, within = 3) {
    await expect
      .poll(async () => apart(await this.node(index), place), { intervals: [50] })
      .toBeLessThan(within);
  }

  async spot([x, y]: Point): Promise<Spot> {
    const { origin, scale } = await this.look();
    return { x: origin.x + x * scale, y: origin.y + y * scale };
  }

  /** Presses at the first place and carries the thing there through the others, without letting go. */
  async pull([from, ...way]: Point[], finger = 0, pause = 0) {
    const start = await this.spot(from);
    await this.hand.down(start, finger);

    let travelled = 0;
    for (const place of way) {
      // A thing rides above the finger, by more as the drag goes on, so aim below the place.
      const goal = await this.spot(place);
      const reach = (to: Spot) => Math.max(travelled, Math.hypot(to.x - start.x, to.y - start.y));
      let to = goal;
      for (let pass = 0; pass < 8; pass++) {
        to = { x: goal.x, y: goal.y - heldOffset({ x: 0, y: 0 }, reach(to), this.hand.byTouch).y };
      }
      travelled = reach(to);
      await this.hand.move(to, { finger });
      await this.wait(pause);
    }
  }

  /** Drags a pin to a place that it can reach, and lets go there. */
  async carry(node: number, to: Point) {
    await this.pull([await this.node(node), to]);
    await this.nodeReaches(node, to);
    await this.hand.up();
  }

  /** Makes the level's recorded moves by hand. It suits solutions that hold one thing at a time. */
  async solve() {
    const { solution } = await this.look();
    for (let index = 0; index < solution.length && (await this.look()).phase === 'playing'; index++) {
      const { hold, path } = (await this.look()).solution[index];
      await this.pull([[hold.x, hold.y], ...path]);
      await this.wait(0.6);
      await this.hand.up();
      await this.wait(0.3);
    }
    await this.solved();
  }

  async solved() {
    await expect(this.page.locator('.play')).toHaveAttribute('data-phase', 'solved');
  }

  /** The colour on the canvas at a place, as red, green, blue and opacity. */
  pixel([x, y]: Point) {
    return this.page.locator('.play canvas').evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const { origin, scale } = Reflect.get(canvas, 'probe')();
        const box = canvas.getBoundingClientRect();
        const density = canvas.width / box.width;
        const at = [(origin.x + x * scale - box.left) * density, (origin.y + y * scale - box.top) * density];
        return [...canvas.getContext('2d')!.getImageData(at[0], at[1], 1, 1).data];
      },
      [x, y],
    );
  }

  /** Presses a button as this device would. */
  async press(name: string | RegExp) {
    const button = this.page.getByRole('button', { name, exact: true }).last();
    await (this.hand.byTouch ? button.tap() : button.click());
  }
}
