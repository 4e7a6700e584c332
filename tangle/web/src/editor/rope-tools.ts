import type { Draft, NodeKind, Part } from 'tangle-rules';
import { distance, type Place } from '../draw/geometry';
import { iconButton } from '../shell/controls';
import { pieceChoice, slider } from './options';
import { selectPieces } from './select-tool';
import { drawing, keep, previewing, type Desk, type Tool } from './tool';

const pieceHints: Record<NodeKind, string> = {
  pin: 'Tap a rope to tie in a pin. Players move pins.',
  anchor: 'Tap a pin or a rope. An anchor never moves.',
  peg: 'Tap the cloth. Ropes hang on a peg, and wrap it.',
  ring: 'Tap a rope. It will run through the ring.',
  bead: 'Tap a pin or a rope. A bead hangs free.',
};

function ropeTool(desk: Desk): Tool {
  const { bench, marks, aids } = desk;
  return {
    icon: 'pencil',
    hint: 'Draw a picture, one rope a stroke. Or tap twice for a straight one.',
    tap(at, reach) {
      const from = marks.chosen;
      marks.chosen = from ? null : at;
      if (from && distance(from, at) > reach) {
        keep(bench, (draft) => draft.addStroke([from, at], aids()));
      }
    },
    grab: (from) => drawing(desk, from, (draft, line) => draft.addStroke(line, aids())),
  };
}

function moveTool({ bench, marks, aids }: Desk): Tool {
  function partNear(at: Place, reach: number): Part | null {
    const part = bench.view.partNear(at, reach);
    return part.node >= 0 || part.span >= 0 ? part : null;
  }

  function carry(draft: Draft, part: Part | null, to: Place): void {
    if (part && part.node >= 0) {
      draft.moveNode(part.node, to, aids());
    } else if (part) {
      draft.bendSpan(part.span, part.at, to, aids());
    }
  }

  return {
    icon: 'move',
    hint: 'Drag a piece, a corner or a rope. A pin dropped on another joins it.',
    lifts: true,
    tap(at, reach) {
      const part = marks.chosen && partNear(marks.chosen, 0.1);
      marks.chosen = part ? null : (partNear(at, reach)?.at ?? null);
      if (part && distance(part.at, at) > reach / 2) {
        keep(bench, (draft) => carry(draft, part, at));
      }
    },
    grab(from, reach) {
      const part = partNear(from, reach);
      marks.chosen = null;
      return previewing(bench, (draft, to) => carry(draft, part, to));
    },
  };
}

function pieceTool({ bench, aids, refresh }: Desk): Tool {
  let kind: NodeKind = 'anchor';
  return {
    icon: 'piece',
    get hint() {
      return pieceHints[kind];
    },
    options: pieceChoice(kind, (chosen) => {
      kind = chosen;
      refresh();
    }),
    tap: (at, reach) => keep(bench, (draft) => draft.placeNode(kind, at, reach, aids())),
  };
}

function slackTool({ bench, marks, signal }: Desk): Tool {
  const slack = slider(
    { name: 'Slack', min: 1.05, max: 3, step: 0.05, words: (value) => `+${Math.round(100 * (value - 1))}%` },
    (value) =>
      bench.preview((draft) =>
        marks.rope < 0 ? draft.setSlack(value) : draft.setRopeSlack(marks.rope, value),
      ),
    () => bench.commit(),
  );
  const conform = iconButton('restart', 'As the other ropes', () =>
    keep(bench, (draft) => draft.setRopeSlack(marks.rope, null)),
  );
  slack.element.append(conform);

  function show(): void {
    const { ropeSlacks } = bench.state;
    marks.rope = marks.rope < ropeSlacks.length ? marks.rope : -1;
    const own = ropeSlacks[marks.rope];
    const rest = ropeSlacks.some(Boolean) ? 'The rest' : 'All ropes';
    slack.show(marks.rope < 0 ? rest : 'This rope', own ?? bench.state.slack);
    conform.disabled = !own;
  }
  bench.onChange(show, signal);
  show();

  return {
    icon: 'slack',
    hint: 'Tap a rope to give it a slack of its own.',
    options: slack.element,
    tap(at, reach) {
      marks.rope = bench.view.spanNear(at, reach).rope;
      show();
    },
  };
}

function eraseTool({ bench }: Desk): Tool {
  return {
    icon: 'eraser',
    hint: 'Tap a piece or a length of rope to erase it.',
    tap: (at, reach) => keep(bench, (draft) => draft.eraseAt(at, reach)),
  };
}

/** The tools of the Draw step, by name. */
export function ropeTools(desk: Desk): Record<string, Tool> {
  return {
    Rope: ropeTool(desk),
    Move: moveTool(desk),
    Select: selectPieces(desk),
    Piece: pieceTool(desk),
    Slack: slackTool(desk),
    Erase: eraseTool(desk),
  };
}
