import { expect, type Page } from '@playwright/test';
import { heldOffset } from '../src/tabletop/lift';
import { fixChance } from './chance';
import type { Hand, Spot } from './hand';
import { test as base } from './harness';

interface Look {
  crossings: number;
  moves: number;
  points: Spot[];
  chosen: number | null;
  advice: { point: number; to: Spot } | null;
  drawing: boolean;
  save: string;
}

export const test = base.extend<{ classic: ClassicTable }>({
  classic: ({ page, hand }, use) => use(new ClassicTable(page, hand)),
});

export const title = (page: Page) => page.getByRole('heading', { level: 1 });
export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export async function beginPuzzle(page: Page, points: number) {
  await fixChance(page);
  await page.goto('#/classic');
  await page.getByRole('spinbutton').fill(String(points));
  await press(page, 'Play');
}

export function gap(a: Spot, b: Spot) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Where the pointer must go to carry a thing from one spot to another: a thing rides above a finger. */
export function aim(hand: Hand, from: Spot, goal: Spot): Spot {
  let to = goal;
  for (let pass = 0; pass < 12; pass++) {
    to = { x: goal.x, y: goal.y - heldOffset({ x: 0, y: 0 }, gap(from, to), hand.byTouch).y };
  }
  return to;
}

/** Plays the Classic game that a page shows. */
export class ClassicTable {
  constructor(
    readonly page: Page,
    readonly hand: Hand,
  ) {}

  async importId(id: string) {
    await this.page.goto('#/import');
    await this.page.getByRole('textbox').fill(id);
    await this.page.getByRole('button', { name: 'Play as Classic' }).click();
    return this.atRest();
  }

  look(): Promise<Look> {
    return this.page.locator('.classic canvas').evaluate((canvas) => Reflect.get(canvas, 'probe')());
  }

  async atRest() {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await expect.poll(async () => (await this.look()).drawing, { intervals: [30] }).toBe(false);
    return this.look();
  }

  /** Carries a point, and keeps hold of it. */
  async pull(point: number, goal: Spot, finger = 0) {
    const from = (await this.look()).points[point];
    await this.hand.down(from, finger);
    await this.hand.move(aim(this.hand, from, goal), { finger, steps: 2 });
  }

  async carry(point: number, goal: Spot) {
    await this.pull(point, goal);
    await this.hand.up();
  }

  /** Drags each point to its place in the puzzle's own solution, shrunk to lie inside the circle. */
  async solve() {
    const { points, save } = await this.atRest();
    const radius = gap(points[0], centreOf(points));
    const scale = (0.55 * radius) / 100_000;
    const centre = centreOf(points);

    for (const [point, [x, y]] of JSON.parse(save).solution.entries()) {
      if ((await this.look()).crossings > 0) {
        await this.carry(point, { x: centre.x + x * scale, y: centre.y + y * scale });
      }
    }
  }
}

export function centreOf(points: Spot[]): Spot {
  const mean = (axis: keyof Spot) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}
