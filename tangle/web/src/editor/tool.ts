import type { Aids, Box, Draft, Selection } from 'tangle-rules';
import { distance, type Place } from '../draw/geometry';
import type { IconName } from '../shell/icons';
import { playSound } from '../shell/sound';
import type { Bench } from './drafts';

/** What the tools show on the board besides the level. */
export interface Marks {
  /** The line being drawn. */
  trail: Place[];
  /** Its look, if it is paint and not rope. With no width it is filled. */
  paint: { colour: string; width: number } | null;
  /** Where the first of two taps fell. */
  chosen: Place | null;
  /** The rope to light up, or -1. */
  rope: number;
  selection: Selection | null;
  /** The box that is being dragged round things to select them. */
  net: Box | null;
}

export function noMarks(): Marks {
  return { trail: [], paint: null, chosen: null, rope: -1, selection: null, net: null };
}

/** Places are in board units, and `reach` is how near a press must be to touch a thing. */
export interface Tool {
  icon: IconName;
  hint: string;
  options?: HTMLElement;
  /** Whether what it drags rides above a finger. */
  lifts?: boolean;
  tap(at: Place, reach: number): void;
  /** Begins a drag. Its `move` is called for each new place, and then `drop` unless it is called off. */
  grab?(from: Place, reach: number): Drag;
  /** Gives whether it had a use for the key. `way` is an arrow's step. */
  key?(name: string, way: Place | undefined): boolean;
}

export interface Drag {
  /** Whether it wants every place that the pointer passed, and not only the last of each frame. */
  traces?: boolean;
  move(to: Place): void;
  drop(): void;
}

/** What a step gives its tools. */
export interface Desk {
  bench: Bench;
  marks: Marks;
  aids(): Aids;
  /** Shows the marks and the hint afresh. */
  refresh(): void;
  signal: AbortSignal;
}

/** Units between the lines of the grid. */
export const gridStep = 5;

/** A drawn line gains a point every so many units, without zoom. */
const trailSpacing = 0.6;

/** Makes an edit, or keeps the one that is shown, with the sound of a thing put down. */
export function keep(bench: Bench, edit?: (draft: Draft) => void): void {
  if (bench.commit(edit)) {
    playSound('drop');
  }
}

/** A drag that leaves a trail, and at its end makes something of it. */
export function drawing(desk: Desk, from: Place, make: (draft: Draft, line: Place[]) => void): Drag {
  const { marks } = desk;
  const line = [from];
  Object.assign(marks, { trail: line, chosen: null });
  return {
    traces: true,
    move(to) {
      if (distance(line[line.length - 1], to) > trailSpacing / desk.aids().zoom) {
        line.push(to);
      }
    },
    drop() {
      marks.trail = [];
      keep(desk.bench, (draft) => make(draft, line));
    },
  };
}

/** A drag whose edit is shown as it goes. */
export function previewing(bench: Bench, edit: (draft: Draft, to: Place) => void): Drag {
  return {
    move: (to) => bench.preview((draft) => edit(draft, to)),
    drop: () => keep(bench),
  };
}
