import type { Classic } from 'tangle-rules';

/** Seconds for a move, and for the whole of a long game. */
const movePause = 0.45;
const longestReplay = 15;

/** Takes a game back to its start, and makes its moves again. */
export class Replay {
  private readonly pause: number;
  private due = movePause;

  constructor(private readonly game: Classic) {
    this.pause = Math.min(movePause, longestReplay / game.status().moves);
    game.rewind();
  }

  /** The last move has been made, and has had time to be seen. */
  get over(): boolean {
    return this.due <= 0;
  }

  /** Infinity skips to the end. */
  advance(seconds: number): void {
    this.due -= seconds;
    while (this.due <= 0 && this.game.status().canRedo) {
      this.game.redo();
      this.due += this.pause;
    }
  }
}
