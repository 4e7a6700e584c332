/** Milliseconds after the last input at which the player is taken to have walked away. */
const patience = 60_000;

/** Time spent on a board. It starts with the first move, and stops while nobody is playing. */
export class Stopwatch {
  private run: { since: number; until: number } | null = null;
  private ticker = 0;

  constructor(
    private banked: number,
    private readonly onTick: () => void,
  ) {}

  get seconds(): number {
    return (
      this.banked + (this.run ? (Math.min(performance.now(), this.run.until) - this.run.since) / 1000 : 0)
    );
  }

  /** The player has just done something. */
  nudge(): void {
    this.banked = this.seconds;
    this.run = { since: performance.now(), until: performance.now() + patience };
    this.ticker ||= window.setInterval(() => this.tick(), 250);
  }

  stop(): void {
    this.banked = this.seconds;
    this.run = null;
    clearInterval(this.ticker);
    this.ticker = 0;
  }

  reset(seconds = 0): void {
    this.stop();
    this.banked = seconds;
  }

  private tick(): void {
    if (this.run && performance.now() > this.run.until) {
      this.stop();
    }
    this.onTick();
  }
}
