// The level editor's model, and share links. Places are in board units.
import type { LevelInfo, NodeKind, OnProgress, Point } from './tangle';

export interface DraftState {
  /** A span's `first` and `count` pick its stroke out of `strokes`. */
  info: LevelInfo;
  /** x, y for each point of each span's stroke. */
  strokes: number[];
  /** The nodes that need a rope and have none. */
  loose: number[];
  /** The level's slack, and that of each rope. */
  slack: number;
  ropeSlacks: number[];
  /** Whether it starts otherwise than as its picture. */
  tangled: boolean;
  solutionMoves: number;
  /** Text that changes whenever the way it plays does, and not with its look or its solution. */
  play: string;
  /** Why it cannot be played yet, or "". */
  obstacle: string;
  canUndo: boolean;
  canRedo: boolean;
}

/** A node, or else a place on a span of a rope. What does not apply is -1. */
export interface Part {
  node: number;
  span: number;
  rope: number;
  x: number;
  y: number;
}

/**
 * A level being made. Each edit is shown on top of the last `commit`, in place of any edit before it,
 * so a drag repeats its edit and commits once. An edit that is refused throws, and changes nothing.
 */
export interface Draft {
  text(): string;
  state(): DraftState;
  pick(x: number, y: number, reach: number): Part | null;

  addStroke(drawn: Point[]): void;
  /** Paints a line, a filled shape if it ends where it began, or a dot if it is tiny. */
  addDetail(drawn: Point[], colour: string): void;
  place(kind: NodeKind, x: number, y: number, reach: number): void;
  moveNode(node: number, x: number, y: number): void;
  bend(span: number, fromX: number, fromY: number, toX: number, toY: number): void;
  erase(x: number, y: number, reach: number): void;
  /** Dyes the rope there, or fills the closed shape. */
  paint(x: number, y: number, reach: number, colour: string): void;
  /** Of one rope, or of all if `rope` is -1. */
  setSlack(rope: number, slack: number): void;
  setTitle(title: string): void;
  /** Makes it start as its picture. */
  untangle(): void;
  /** Takes another level's text as it is: a tangled or solved form of this one. */
  replace(level: string): void;
  /** Takes the text from `Game.levelStartingHere`, and mends a start that no level may have. */
  startAs(level: string): void;

  commit(): void;
  cancel(): void;
  undo(): void;
  redo(): void;
  delete(): void;
}

/** What came of the idiot's games. */
export interface Mischief {
  games: number;
  /** How many ended with a rope locked round a peg, and how many with no way on and no lock. */
  locked: number;
  stuck: number;
  /** What went wrong with the physics, or "". */
  fault: string;
}

export interface EditorModule {
  /** Takes a level's text, which may be unfinished, or "" for an empty board. */
  Draft: new (level: string) => Draft;
  /** Call it in a worker. */
  makeMischief(level: string, onProgress: OnProgress): Mischief;
  /** What follows `#/shared/` in a link to the level. */
  shareCode(level: string): string;
  /**
   * The level in a share link, whatever stands round it, or in a file, which may be unfinished. It is
   * null if `bytes` is neither. Errors begin with `source`.
   */
  findLevel(bytes: string | Uint8Array, source: string): string | null;
}
