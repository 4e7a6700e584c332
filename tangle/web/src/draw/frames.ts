import { clamp } from './geometry';

/** A stall, or a spell in a hidden tab, counts as no more than this many seconds. */
const longestFrame = 0.1;

/** Calls `frame` once for each refresh of the screen, but only for as long as it returns true. */
export class FrameLoop {
  private request = 0;
  private last: number | undefined;

  constructor(
    private readonly frame: (seconds: number) => boolean,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => cancelAnimationFrame(this.request));
  }

  get running(): boolean {
    return this.request !== 0;
  }

  wake(): void {
    if (!this.running && !this.signal.aborted) {
      this.request = requestAnimationFrame(this.run);
    }
  }

  private readonly run = (now: number): void => {
    const seconds = this.last === undefined ? 1 / 60 : clamp((now - this.last) / 1000, 0, longestFrame);
    this.last = now;
    this.request = 0;

    if (this.frame(seconds)) {
      this.wake();
    } else if (!this.running) {
      this.last = undefined;
    }
  };
}
