// The level editor's model, and share links. Places are in board units.
import type { LevelInfo, NodeKind, OnProgress } from './tangle';

export interface Place {
  x: number;
  y: number;
}

export interface Box {
  low: Place;
  high: Place;
}

/** `Draft.mend` makes those up to `dropClaims`. The others are work for `tangleUp`. */
export type Remedy =
  | 'erase'
  | 'tie'
  | 'addPins'
  | 'refit'
  | 'loosen'
  | 'reset'
  | 'dropClaims'
  | 'scramble'
  | 'scrambleEasier'
  | 'scrambleHarder';

/** Something to tell the maker, with the places and spans of the picture that it is about. */
export interface Finding {
  words: string;
  remedy: Remedy | '';
  places: Place[];
  spans: number[];
  good: boolean;
}

export interface DraftState {
  /** A span's `first` and `count` pick its stroke out of `strokes`. */
  info: LevelInfo;
  /** x, y for each point of each span's stroke. */
  strokes: number[];
  /** The level's slack, and that of each rope which has its own. */
  slack: number;
  ropeSlacks: (number | null)[];
  /** Whether it starts otherwise than as its picture. */
  tangled: boolean;
  /** They outlast edits, so only `solutionWins` tells whether they still win. */
  solutionMoves: number;
  /** Text that changes whenever the way it plays does, and not with its look or its solution. */
  play: string;
  /** Why it cannot be played yet, or "". */
  obstacle: string;
  /** The obstacle, or else strokes that cross and are not tied. */
  finding: Finding | null;
  canUndo: boolean;
  canRedo: boolean;
}

/** A node, or else a place on a span of a rope, or neither. What does not apply is -1. */
export interface Part {
  node: number;
  span: number;
  rope: number;
  at: Place;
}

export interface Aids {
  zoom: number;
  snap: boolean;
  mirror: boolean;
}

export type Layer = 'behind' | 'over' | 'front';
export type Figure = 'circle' | 'oval' | 'box' | 'star' | 'cloud';
export type Scenery = 'plain' | 'meadow' | 'sea' | 'snow' | 'night' | 'room';
export type Challenge = 'easy' | 'middling' | 'hard';

export interface Brush {
  colour: string;
  width: number;
  layer: Layer;
}

/** Indices of nodes and of `info.decor`, in rising order. */
export interface Selection {
  nodes: number[];
  details: number[];
}

export interface Placement {
  about: Place;
  shift: Place;
  scale: number;
  flip: boolean;
}

/** What is where in a draft. Each method is described under its C++ name in tangle/rules/editor. */
export interface DraftView {
  partNear(at: Place, reach: number): Part;
  spanNear(at: Place, reach: number): Part;
  detailAt(at: Place, reach: number): number;
  colourAt(at: Place, reach: number): string;
  piecesAt(at: Place, reach: number): Selection;
  piecesIn(box: Box): Selection;
  paintIn(box: Box): Selection;
  boxRound(selection: Selection): Box;
}

/**
 * A level being made. Each edit is shown on top of the last `commit`, in place of any edit before it,
 * so a drag repeats its edit and commits once. An edit that is refused throws, and changes nothing.
 */
export interface Draft extends DraftView {
  text(): string;
  state(): DraftState;

  addStroke(drawn: Place[], aids: Aids): void;
  placeNode(kind: NodeKind, at: Place, reach: number, aids: Aids): void;
  moveNode(node: number, to: Place, aids: Aids): void;
  moveStart(node: number, to: Place): void;
  bendSpan(span: number, from: Place, to: Place, aids: Aids): void;
  eraseAt(at: Place, reach: number): void;
  setSlack(slack: number): void;
  setRopeSlack(rope: number, slack: number | null): void;

  paintAt(at: Place, reach: number, colour: string): void;
  addLine(drawn: Place[], brush: Brush, aids: Aids): void;
  addShape(drawn: Place[], brush: Brush, aids: Aids): void;
  addFigure(figure: Figure, from: Place, to: Place, brush: Brush, aids: Aids): void;
  setScenery(scenery: Scenery, colour: string): void;

  place(selection: Selection, placement: Placement): void;
  erase(selection: Selection): void;
  recolour(selection: Selection, colour: string): void;
  duplicate(selection: Selection): Selection;
  raise(selection: Selection): Selection;
  lower(selection: Selection): Selection;

  mend(finding: Finding): void;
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

export interface Verdict {
  /** The level's text, with the solution that was found, if any. */
  level: string;
  findings: Finding[];
}

export interface EditorModule {
  /** Takes a level's text, which may be unfinished, or "" for an empty board. */
  Draft: new (level: string) => Draft;

  // Call these three in a worker.

  /** The level's text with a new start, or else what stands in the way. */
  tangleUp(level: string, challenge: Challenge, seed: number, onProgress: OnProgress): string | Finding;
  solutionWins(level: string, onProgress: OnProgress): boolean;
  examine(level: string, onProgress: OnProgress): Verdict;

  /** What follows `#/shared/` in a link to the level. */
  shareCode(level: string): string;
  /**
   * The level in a share link, whatever stands round it, or in a file, which may be unfinished. It is
   * null if `bytes` is neither. Errors begin with `source`.
   */
  findLevel(bytes: string | Uint8Array, source: string): string | null;
}
