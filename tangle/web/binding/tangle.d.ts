// The WebAssembly module that holds Tangle's rules. `cmake --preset web && cmake --build --preset web`
// builds it as build/web/tangle.js, an ES module, and build/web/tangle.wasm.
//
// The board is 100 wide and 160 high, with y down. Levels and saves are JSON text. A call with bad
// input throws an `Error` whose message names the cause and is fit to show.

import type { ClassicModule } from './classic';
import type { EditorModule } from './editor';

export type * from './classic';
export type * from './editor';

export type Point = [x: number, y: number];
export type NodeKind = 'pin' | 'anchor' | 'peg' | 'ring' | 'bead';
export type Finger = 0 | 1;

/** What does not change in play. */
export interface LevelInfo {
  title: string;
  idea: string;
  chapter: string;
  /** `at` is the node's place in the picture. */
  nodes: { name: string; kind: NodeKind; at: Point; radius: number }[];
  /**
   * In drawing order: a later span lies over an earlier one, and nodes lie over all. A span's curve
   * is `count` points of `Frame.points` from point `first`; `picture` is its stroke as SVG path data.
   */
  spans: {
    rope: number;
    from: number;
    to: number;
    colour: string;
    first: number;
    count: number;
    picture: string;
  }[];
  /** Shown only in the reveal, in this order. `path` is SVG path data; an absent colour is "". */
  decor: { path: string; fill: string; stroke: string; width: number; front: boolean }[];
  ropeWidth: number;
}

/** A pin or bead (`span` is -1), or a share of the way along a span (`node` is -1), now at `x`, `y`. */
export interface Hold {
  node: number;
  span: number;
  share: number;
  x: number;
  y: number;
}

/** Take `hold`, carry it along `path`, perhaps shake it, and let go. */
export interface Move {
  hold: Hold;
  path: Point[];
  shake: boolean;
  /** As in docs/levels.md. `perform` waits for no ticks by default. */
  keep?: boolean;
  wait?: number;
  ticks?: number;
}

export interface Status {
  crossings: number;
  moves: number;
  /** From 0 to 1 over the half second at no crossings, with no finger down, that wins. */
  winning: number;
  won: boolean;
  /** Nothing will move until the next input, so there is nothing to draw. */
  atRest: boolean;
  /** A replay or `perform` is moving the fingers. */
  playing: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** A rope that is wound fast round a peg, or null. */
  lock: { peg: number; span: number; x: number; y: number } | null;
}

/** What to draw. */
export interface Frame {
  /** x, y for each point of each span's smooth curve. Join them with straight lines. */
  points: Float32Array;
  /** x, y for each node. */
  nodes: Float32Array;
  /**
   * id, x, y, span below, span on top or -1, node on top or -1. An id lasts as its crossing does. At a
   * coil, the two spans are the same. The later span is on top, but at one side of a coil that holds a rope.
   */
  markers: Float32Array;
  /** For each of the two fingers: down (0 or 1), node or -1, span or -1, x, y of what it holds. */
  fingers: Float32Array;
  /** For each span: 1 while a shake runs through it, and otherwise 0. */
  shaken: Float32Array;
  /** For each span: the units of it that are wound round its first node, and round its last. */
  wound: Float32Array;
}

/**
 * One level in play. Typed arrays are views of the module's memory: fetch them anew after each call
 * that changes the game, and do not keep them.
 */
export interface Game {
  info(): LevelInfo;
  status(): Status;
  /** The level's recorded moves, with their holds where they are now. */
  solution(): Move[];
  /** The shake that would throw off the most coils, or the most that hold each other. Null if there are none. */
  coilShake(claspsOnly: boolean): Move | null;

  /**
   * Lets `seconds` of real time pass, in fixed ticks of 1/60 s. Time beyond 1/10 s is dropped. A
   * frame is interpolated between ticks.
   */
  advance(seconds: number): void;

  frame(): Frame;
  /** Where each point of a frame belongs in the picture, for the reveal. */
  picturePoints(): Float32Array;

  /** The pin or bead within `reach` of a place, or else the nearest span within it, or null. */
  pick(x: number, y: number, reach: number): Hold | null;
  /** Where a share of a span is now. Shares leave out what is coiled or wound. */
  placeOn(span: number, share: number): { x: number; y: number };
  /** False if it cannot be held: a fixed node, one that the other finger has, or a won board. */
  grab(finger: Finger, hold: Pick<Hold, 'node' | 'span' | 'share'>): boolean;
  /** Where the held thing is wanted. It may be off the board. */
  drag(finger: Finger, x: number, y: number): void;
  release(finger: Finger): void;
  /** Makes whole moves over the coming ticks, as for tap-then-tap or a hint. A `grab` ends them. */
  perform(moves: Move[]): void;

  /** Before the first move: a clear board will not win, as when it is tangled in the editor. */
  neverWin(): void;

  undo(): void;
  redo(): void;
  /** It can be undone, unless the game was won. */
  restart(): void;
  /** Plays the moves so far again from the start, through `advance`. */
  startReplay(): void;
  /** Goes back to where the game stood before `startReplay`. */
  stopReplay(): void;

  /** May be called at any time, in mid-drag too. It does not include the level. */
  save(): string;
  /** Throws, and changes nothing, if the save is damaged or belongs to another level. */
  load(save: string): void;
  /** A save with no history, which is short however long the game has been. */
  savePosition(): string;
  /** Goes on to a later position of this game, as one step that can be undone. Throws as `load` does. */
  loadPosition(save: string): void;
  /** The level's text, with the moves so far as its solution. */
  levelWithSolution(): string;
  /** The level's text, starting as the board lies now. Call it with no finger down. */
  levelStartingHere(): string;

  /** Frees the game's memory. */
  delete(): void;
}

export type Hint =
  /**
   * `line` has been played to a win. `next` is its start: one move, or more that take two fingers. That
   * parts two coils that hold each other, or else gets rid of `cleared` coils, or else clears `cleared`
   * crossings, or else draws slack through a ring, or else makes room for a later move.
   */
  | {
      kind: 'move';
      next: Move[];
      line: Move[];
      purpose: 'uncoil' | 'part' | 'clear' | 'slack' | 'room';
      cleared: number;
    }
  /** No way on was found from here, but one was from `steps` undos back. */
  | { kind: 'undo'; steps: number }
  | { kind: 'restart' }
  /** The board wins if it is left alone. */
  | { kind: 'wait' };

export interface Difficulty {
  /** One figure to order levels by, from 0 to about 10. */
  score: number;
  moves: number;
  /** The share of greedy games that fail. */
  greedyFails: number;
  /** The share of the crossings that the best first move clears. */
  bestMoveClears: number;
  /** The share of the solution's moves that hold a rope, not a pin. */
  slackMoves: number;
}

export interface Review {
  solved: boolean;
  startCrossings: number;
  /** The level's text, with a home and a solution where they were found. */
  level: string;
  /** The blind strategies that win it. */
  blindWins: string[];
  difficulty: Difficulty;
  /** What keeps it from being a good level, in words fit to show. */
  problems: string[];
}

/** Called now and then with the stage's name and the share of the whole that is done. */
export type OnProgress = (stage: string, done: number) => void;

export interface TangleModule extends ClassicModule, EditorModule {
  Game: new (level: string) => Game;

  /** Validates a level, and describes it without simulating it, as for a thumbnail. */
  levelInfo(level: string): LevelInfo;
  /** The level for a date given as YYYY-MM-DD. It is quick, and the same everywhere. */
  daily(date: string): string;

  // The bots take seconds: call them in a worker, and end the worker to cancel.

  /** `lastLine` is the last hint's line, or empty. Keeping to it stops hints from pulling different ways. */
  hint(level: string, save: string, lastLine: Move[], onProgress: OnProgress): Hint;
  review(level: string, onProgress: OnProgress): Review;
  /** The level with a home and a new, legible start of about so many crossings. */
  scramble(level: string, seed: number, crossings: number, onProgress: OnProgress): string;
  /** Zen's knot with this number, from 0 to a thousand million, and about so many crossings, 1 to 30. */
  zen(number: number, crossings: number, onProgress: OnProgress): string;
}

export interface ModuleOptions {
  locateFile?: (name: string) => string;
  wasmBinary?: ArrayBuffer | Uint8Array;
}

export default function createTangle(options?: ModuleOptions): Promise<TangleModule>;
