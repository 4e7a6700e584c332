import { expect, type Page } from '@playwright/test';
import { aim } from './classic';
import type { Hand, Spot } from './hand';
import type { Point } from './table';

/** Works the level editor that a page shows. Places are in board units. */
export class Editor {
  constructor(
    readonly page: Page,
    readonly hand: Hand,
  ) {}

  async begin() {
    await this.page.goto('#/editor');
    await this.press('New level');
  }

  async press(name: string) {
    const button = this.page.getByRole('button', { name, exact: true });
    await (this.hand.byTouch ? button.tap() : button.click());
    // A step's screen replaces the last one a moment after the press.
    if (['Draw', 'Tangle', 'Share'].includes(name)) {
      await expect(this.page.locator('[aria-current=step]')).toHaveText(name);
    }
  }

  async spot([x, y]: Point): Promise<Spot> {
    const canvas = this.page.locator('.cloth[style] canvas:last-of-type');
    const box = (await canvas.boundingBox())!;
    // The board is 100 by 160, in the middle of a hem that is as wide on each side.
    const scale = (box.height - box.width) / 60;
    return { x: box.x + box.width / 2 + (x - 50) * scale, y: box.y + box.height / 2 + (y - 80) * scale };
  }

  async tap(place: Point) {
    await this.hand.tap(await this.spot(place));
  }

  async stroke(from: Point, ...way: Point[]) {
    await this.hand.down(await this.spot(from));
    for (const place of way) {
      await this.hand.move(await this.spot(place), { steps: 2 });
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
