import type { CDPSession, Page } from '@playwright/test';

export interface Spot {
  x: number;
  y: number;
}

/** Real input at page coordinates: fingers on a touch screen, else the mouse. */
export class Hand {
  private readonly fingers = new Map<number, Spot>();

  constructor(
    private readonly page: Page,
    private readonly touch: CDPSession | null,
  ) {}

  get byTouch() {
    return this.touch !== null;
  }

  async down(at: Spot, finger = 0) {
    this.fingers.set(finger, at);
    if (this.touch) {
      await this.send('touchStart', this.fingers);
    } else {
      await this.page.mouse.move(at.x, at.y);
      await this.page.mouse.down();
    }
  }

  async move(to: Spot, { finger = 0, steps = 4 } = {}) {
    const from = this.fingers.get(finger) ?? to;
    for (let step = 1; step <= steps; step++) {
      const at = {
        x: from.x + ((to.x - from.x) * step) / steps,
        y: from.y + ((to.y - from.y) * step) / steps,
      };
      this.fingers.set(finger, at);
      await (this.touch ? this.send('touchMove', this.fingers) : this.page.mouse.move(at.x, at.y));
    }
  }

  async up(finger = 0) {
    const lifted = new Map([...this.fingers].filter(([id]) => id === finger));
    this.fingers.delete(finger);
    await (this.touch ? this.send('touchEnd', lifted) : this.page.mouse.up());
  }

  /** What the system does when its edge gesture takes over. */
  async cancel() {
    this.fingers.clear();
    // Chromium answers for this event before the page has seen it.
    const watch = await this.page.evaluateHandle(() => ({
      seen: new Promise<void>((resolve) => addEventListener('touchcancel', () => resolve(), { once: true })),
    }));
    await this.send('touchCancel', this.fingers);
    await watch.evaluate(({ seen }) => seen);
  }

  async tap(at: Spot) {
    await (this.touch ? this.page.touchscreen.tap(at.x, at.y) : this.page.mouse.click(at.x, at.y));
  }

  async drag(from: Spot, to: Spot) {
    await this.down(from);
    await this.move(to);
    await this.up();
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    fingers: Map<number, Spot>,
  ) {
    if (!this.touch) {
      throw new Error(`${type} needs a touch screen`);
    }
    const touchPoints = [...fingers].map(([id, at]) => ({ id, ...at }));
    await this.touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

export async function handOn(page: Page, hasTouch: boolean) {
  return new Hand(page, hasTouch ? await page.context().newCDPSession(page) : null);
}
