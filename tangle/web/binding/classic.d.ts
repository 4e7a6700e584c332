// Classic and import. Points lie on a grid of integers, with y down, and start on a circle of
// radius 100,000 about the origin.

export interface ClassicStatus {
  crossings: number;
  /** Since the last restart. */
  moves: number;
  canUndo: boolean;
  canRedo: boolean;
  /** Nothing crosses, and nothing is held. */
  won: boolean;
}

/** Typed arrays are views of the module's memory: fetch them anew after each change. */
export interface Classic {
  title(): string;
  status(): ClassicStatus;
  /** x, y for each point. */
  points(): Int32Array;
  /** The two points of each line. */
  lines(): Int32Array;
  /** How many lines cross each line. */
  lineCrossings(): Int32Array;
  /** x, y for each crossing. */
  marks(): Int32Array;
  /** The points round each enclosed region, largest first. Only for a layout with no crossings. */
  faces(): number[][];

  /** Holds a point, and carries it. Any number can be held at once. */
  carry(point: number, x: number, y: number): void;
  release(point: number): void;
  /** Puts a held point back where it was picked up. */
  putBack(point: number): void;
  undo(): void;
  redo(): void;
  /** It can be undone. */
  restart(): void;
  /** Undoes every move since the last restart, for `redo` to make again. */
  rewind(): void;

  /** Moves that win from here, as point, x, y for each. It keeps to its last answer while that holds. */
  hint(): Int32Array;
  /** Moves every point to a place at which nothing crosses. */
  solve(): void;

  /** The puzzle without its moves, as a save. */
  puzzle(): string;
  /** The puzzle as a game ID of Untangle, which `importGraph` reads. */
  gameId(): string;

  /** The puzzle and its moves. It may be called in mid-drag. */
  save(): string;
  delete(): void;
}

export interface ImportedGraph {
  puzzle: string;
  notes: string[];
}

export type Separator = 'comma' | 'semicolon' | 'tab' | 'bar' | 'space' | 'dash';

/** How to read a table of edges. What is left out is found from the text. */
export interface TableChoices {
  separator?: Separator;
  heading?: boolean;
  /** Those that hold the two ends, counted from 0. */
  columns?: [number, number];
}

export interface EdgeList {
  /** How it was read, without the choices that its format does not leave. */
  reading: TableChoices;
  /** A cell for each column. */
  firstRow: string[];
  edges: [string, string][];
  /** What the text does not settle. Each follows "cannot tell". */
  doubts: string[];
  /** The puzzle, or else `refusal` says why these edges make none. */
  graph?: ImportedGraph;
  refusal?: string;
}

export interface ClassicModule {
  Classic: new (save: string) => Classic;
  /** A new puzzle of 4 to 200 points. */
  newClassic(points: number, seed: number): string;
  /** A puzzle from a game ID or save of Untangle, or an edge list. Errors begin with `source`. */
  importGraph(bytes: string | Uint8Array, source: string): ImportedGraph;
  /** An edge list with the names of its points, to show. Null if the text is of another kind. */
  readEdges(bytes: string | Uint8Array, source: string, choices: TableChoices): EdgeList | null;
  /** The most points that `withRopes` takes. */
  maxRopePoints: number;
  /** A puzzle as a rope level. It throws if no winning rest is found. Call it in a worker. */
  withRopes(puzzle: string, onProgress: (stage: string, done: number) => void): string;
}
