import type { Draft, NodeKind, Part, Point } from 'tangle-rules';
import { distance, type Place } from '../draw/geometry';
import type { IconName } from '../shell/icons';
import { playSound } from '../shell/sound';
import type { Bench } from './drafts';
import { pieceChoice, slackSlider, swatches } from './options';

/** What the tools show on the board besides the level. */
export interface Marks {
  /** The line being drawn. */
  trail: Place[];
  /** Its colour, if it is paint and not rope. */
  paint: string;
  /** Where the first of two taps fell. */
  chosen: Place | null;
  /** The rope to light up, or -1. */
  rope: number;
}

export function noMarks(): Marks {
  return { trail: [], paint: '', chosen: null, rope: -1 };
}

/** Places are in board units, and `reach` is how near a press must be to touch a thing. */
export interface Tool {
  icon: IconName;
  hint: string;
  options?: HTMLElement;
  /** Whether what it drags rides above a finger. */
  lifts?: boolean;
  tap(at: Place, reach: number): void;
  drag?(from: Place, to: Place, reach: number): void;
  drop?(): void;
}

/** A drawn line gains a point every so many units. */
const trailSpacing = 0.8;

const pieceHints: Record<NodeKind, string> = {
  pin: 'Tap a rope to tie in a pin. Players move pins.',
  anchor: 'Tap a pin or a rope. An anchor never moves.',
  peg: 'Tap the cloth. Ropes hang on a peg, and wrap it.',
  ring: 'Tap a rope. It will run through the ring.',
  bead: 'Tap a pin or a rope. A bead hangs free.',
};

function commit(bench: Bench, edit?: (draft: Draft) => void): void {
  if (bench.commit(edit)) {
    playSound('drop');
  }
}

function extendTrail(marks: Marks, from: Place, to: Place): void {
  marks.chosen = null;
  if (marks.trail.length === 0) {
    marks.trail.push(from);
  }
  if (distance(marks.trail[marks.trail.length - 1], to) > trailSpacing) {
    marks.trail.push(to);
  }
}

function pairs(line: Place[]): Point[] {
  return line.map(({ x, y }) => [x, y]);
}

function ropeTool(bench: Bench, marks: Marks): Tool {
  const add = (line: Place[]): void => commit(bench, (draft) => draft.addStroke(pairs(line)));
  return {
    icon: 'pencil',
    hint: 'Draw a picture, one rope a stroke. Or tap twice for a straight one.',
    tap(at, reach) {
      const from = marks.chosen;
      marks.chosen = from ? null : at;
      if (from && distance(from, at) > reach) {
        add([from, at]);
      }
    },
    drag: (from, to) => extendTrail(marks, from, to),
    drop: () => add(marks.trail.splice(0)),
  };
}

function moveTool(bench: Bench, marks: Marks): Tool {
  let held: Part | null | undefined;
  const carry = (draft: Draft, { node, span, x, y }: Part, to: Place): void =>
    node >= 0 ? draft.moveNode(node, to.x, to.y) : draft.bend(span, x, y, to.x, to.y);

  return {
    icon: 'move',
    hint: 'Drag a piece to move it, or a rope to bend it.',
    lifts: true,
    tap(at, reach) {
      const part = marks.chosen && bench.pick(marks.chosen.x, marks.chosen.y, 0.1);
      marks.chosen = part ? null : bench.pick(at.x, at.y, reach);
      if (part && distance(part, at) > reach / 2) {
        commit(bench, (draft) => carry(draft, part, at));
      }
    },
    drag(from, to, reach) {
      marks.chosen = null;
      const part = (held = held === undefined ? bench.pick(from.x, from.y, reach) : held);
      if (part) {
        bench.preview((draft) => carry(draft, part, to));
      }
    },
    drop() {
      held = undefined;
      commit(bench);
    },
  };
}

function pieceTool(bench: Bench, onHint: () => void): Tool {
  let kind: NodeKind = 'anchor';
  return {
    icon: 'piece',
    get hint() {
      return pieceHints[kind];
    },
    options: pieceChoice(kind, (chosen) => {
      kind = chosen;
      onHint();
    }),
    tap: ({ x, y }, reach) => commit(bench, (draft) => draft.place(kind, x, y, reach)),
  };
}

function slackTool(bench: Bench, marks: Marks, signal: AbortSignal): Tool {
  const slider = slackSlider({
    slide: (slack) => bench.preview((draft) => draft.setSlack(marks.rope, slack)),
    letGo: () => bench.commit(),
  });
  const show = (): void => {
    const { ropeSlacks, slack } = bench.state;
    marks.rope = marks.rope < ropeSlacks.length ? marks.rope : -1;
    slider.show(marks.rope < 0 ? 'All ropes' : 'This rope', ropeSlacks[marks.rope] ?? slack);
  };
  bench.onChange(show, signal);
  show();

  return {
    icon: 'slack',
    hint: 'Tap a rope to give it a slack of its own.',
    options: slider.element,
    tap({ x, y }, reach) {
      // A node would win the pick, so look close in first.
      const part = [1, reach / 2, reach].map((within) => bench.pick(x, y, within)).find(Boolean);
      marks.rope = part?.rope ?? -1;
      show();
    },
  };
}

function paintTool(bench: Bench, marks: Marks): Tool {
  const palette = swatches();
  return {
    icon: 'drop',
    hint: 'Tap a rope or a shape. Drag to add details.',
    options: palette.element,
    tap: ({ x, y }, reach) => commit(bench, (draft) => draft.paint(x, y, reach / 2, palette.colour())),
    drag(from, to) {
      marks.paint = palette.colour();
      extendTrail(marks, from, to);
    },
    drop: () => commit(bench, (draft) => draft.addDetail(pairs(marks.trail.splice(0)), palette.colour())),
  };
}

function eraseTool(bench: Bench): Tool {
  return {
    icon: 'eraser',
    hint: 'Tap a piece, a length of rope or some paint to erase it.',
    tap: ({ x, y }, reach) => commit(bench, (draft) => draft.erase(x, y, reach)),
  };
}

/** By name. `onHint` is called when a tool's hint has changed. */
export function makeTools(
  bench: Bench,
  marks: Marks,
  onHint: () => void,
  signal: AbortSignal,
): Record<string, Tool> {
  return {
    Rope: ropeTool(bench, marks),
    Move: moveTool(bench, marks),
    Piece: pieceTool(bench, onHint),
    Slack: slackTool(bench, marks, signal),
    Paint: paintTool(bench, marks),
    Erase: eraseTool(bench),
  };
}
