import type { Page } from '@playwright/test';
import { aim } from './classic';
import type { Hand, Spot } from './hand';
import { expect, test as base } from './harness';
import type { Point } from './table';

/** Works the level editor that a page shows. Places are in board units. */
export class Editor {
  private opened = 0;

  constructor(
    readonly page: Page,
    readonly hand: Hand,
  ) {}

  async begin() {
    await this.page.goto('#/editor');
    await this.press('New level');
  }

  /** Opens a level as a draft that was stored earlier. */
  async open(level: object) {
    const id = `stored${++this.opened}`;
    const stored = JSON.stringify({ version: 1, data: { level: JSON.stringify(level), editedAt: 1 } });
    await this.page.goto('#/editor');
    await this.page.evaluate(
      ([id, stored]) => localStorage.setItem(`tangle/draft/${id}`, stored),
      [id, stored],
    );
    await this.page.goto(`#/editor/${id}`);
  }

  async press(name: string) {
    const button = this.page.getByRole('button', { name, exact: true });
    await (this.hand.byTouch ? button.tap() : button.click());
    // A step's screen replaces the last one a moment after the press.
    if (['Draw', 'Paint', 'Tangle', 'Share'].includes(name)) {
      await expect(this.page.locator('[aria-current=step]')).toHaveText(name);
    }
  }

  async choose(name: string) {
    await this.page.getByRole('radio', { name, exact: true }).check();
  }

  /** Where a place is on the page, without zoom. */
  async spot(place: Point): Promise<Spot> {
    return (await this.spots([place]))[0];
  }

  async spots(places: Point[]): Promise<Spot[]> {
    const canvas = this.page.locator('.cloth[style] canvas:last-of-type');
    const box = (await canvas.boundingBox())!;
    // The board is 100 by 160, in the middle of a hem that is as wide on each side.
    const scale = (box.height - box.width) / 60;
    return places.map(([x, y]) => ({
      x: box.x + box.width / 2 + (x - 50) * scale,
      y: box.y + box.height / 2 + (y - 80) * scale,
    }));
  }

  async tap(place: Point) {
    await this.hand.tap(await this.spot(place));
  }

  async stroke(...places: Point[]) {
    const [from, ...way] = await this.spots(places);
    await this.hand.down(from);
    for (const spot of way) {
      await this.hand.move(spot, { steps: 1 });
    }
    await this.hand.up();
  }

  /** Carries what is at one place to another, and keeps hold of it. */
  async pull(from: Point, to: Point) {
    const start = await this.spot(from);
    await this.hand.down(start);
    await this.hand.move(aim(this.hand, start, await this.spot(to)));
  }

  /** Lets game time pass in the Tangle step. On a loaded machine that takes longer than the clock says. */
  async wait(seconds: number) {
    await this.page.evaluate(async (left) => {
      const frame = () => new Promise<number>((resolve) => requestAnimationFrame(resolve));
      for (let last = await frame(); left > 0;) {
        const now = await frame();
        left -= Math.min(0.05, (now - last) / 1000);
        last = now;
      }
    }, seconds);
  }

  /** The draft that the page's address names, as it was last stored. */
  async stored() {
    const key = `tangle/draft/${this.page.url().match(/editor\/(\w+)/)![1]}`;
    const text = await this.page.evaluate((key) => localStorage.getItem(key), key);
    return text && JSON.parse(JSON.parse(text).data.level);
  }

  async count(what: 'nodes' | 'ropes', count: number) {
    await expect.poll(async () => Object.keys((await this.stored())?.[what] ?? {}).length).toBe(count);
  }
}

/** A turn and a little more, as a hand draws a circle. */
export function round([x, y]: Point, radius: number): Point[] {
  return Array.from({ length: 22 }, (_, i) => [
    x + radius * Math.sin(0.31 * i),
    y - radius * Math.cos(0.31 * i),
  ]);
}

export const test = base.extend<{ editor: Editor }>({
  editor: ({ page, hand }, use) => use(new Editor(page, hand)),
});
