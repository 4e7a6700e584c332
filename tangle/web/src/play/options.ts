export interface Result {
  moves: number;
  seconds: number;
  hints: number;
  /** The local date on which the game began. */
  began: string;
  /** The level's text, with the player's moves as its solution. */
  level: string;
}

export interface PlayOptions {
  /** The level's text. */
  level: string;
  /** The address that Back leads to. */
  back: string;
  /** Shown in place of the level's title until it is won, so as not to give the picture away. */
  heading?: string;
  /** The name under which the game is saved and resumed. Without one it is not saved. */
  saveId?: string;
  /** No markers and no counters. */
  zen?: boolean;
  /** Shows each new thing the first time that the player meets it. */
  teach?: boolean;
  /** The moves to match for a star. */
  par?: number;
  onWin?: (result: Result) => void;
  /** The main button after the win. Without it there is one that leads back. */
  next?: { label: string; run: () => void };
  /** Adds a Share button after the win. */
  share?: () => void;
  /** A control to head the settings while this level is open. */
  settings?: () => HTMLElement | undefined;
  /** Set by `playLevel` to replay the last win in place of the game under way, to which `leave` returns. */
  showsLastWin?: { leave(): void };
}
