import type { Box, Draft, Placement, Selection } from 'tangle-rules';
import { boardHeight, boardWidth, distance, lerp, type Place } from '../draw/geometry';
import { button, iconButton } from '../shell/controls';
import { el } from '../shell/dom';
import type { Palette } from './palette';
import { gridStep, keep, previewing, type Desk, type Drag, type Tool } from './tool';

const everywhere: Box = { low: { x: -1e4, y: -1e4 }, high: { x: 1e4, y: 1e4 } };

/** A press of Larger scales by this much. */
const growth = 1.15;

/** A drag that begins on paint with a longer diagonal than this begins a box, until that is selected. */
const largestGrabbed = 60;

/** How a step's things are found. */
interface Things {
  at(place: Place, reach: number): Selection;
  inside(box: Box): Selection;
  /** Whether a drag that begins on these, before they are selected, moves them. */
  comeAlong(things: Selection): boolean;
}

/** The frame that is shown round a selection. Its handle for scaling is at `high`. */
export function frameRound({ low, high }: Box, zoom: number): Box {
  const margin = 4.5 / zoom;
  return { low: { x: low.x - margin, y: low.y - margin }, high: { x: high.x + margin, y: high.y + margin } };
}

function middleOf({ low, high }: Box): Place {
  return { x: lerp(low.x, high.x, 0.5), y: lerp(low.y, high.y, 0.5) };
}

function isSmall({ low, high }: Box): boolean {
  return distance(low, high) < largestGrabbed;
}

function holds({ low, high }: Box, { x, y }: Place): boolean {
  return x >= low.x && x <= high.x && y >= low.y && y <= high.y;
}

/** Chooses things by a tap or a box, and moves, scales and flips them. */
class Selector {
  readonly buttons: HTMLButtonElement[] = [];

  constructor(
    private readonly desk: Desk,
    private readonly things: Things,
  ) {
    desk.bench.onChange(() => this.enableButtons(), desk.signal);
  }

  select(selection: Selection | null): void {
    this.desk.marks.selection = selection?.nodes.length || selection?.details.length ? selection : null;
    this.enableButtons();
    this.desk.refresh();
  }

  /** Makes an edit to what is selected. One that renumbers it gives the new selection. */
  change(edit: (draft: Draft, selection: Selection) => Selection | null | void): void {
    const { bench, marks } = this.desk;
    const { selection } = marks;
    if (selection) {
      keep(bench, (draft) => {
        const after = edit(draft, selection);
        marks.selection = after === undefined ? selection : after;
      });
    }
  }

  /** The tool, with these buttons among those that every selection has. */
  tool(hint: string, first: HTMLButtonElement, ...more: HTMLButtonElement[]): Tool {
    const { marks } = this.desk;
    const shared = [
      iconButton('mirror', 'Flip', () => this.place({ flip: true })),
      iconButton('minus', 'Smaller', () => this.place({ scale: 1 / growth })),
      iconButton('plus', 'Larger', () => this.place({ scale: growth })),
      ...more,
      iconButton('trash', 'Erase these', () => this.erase()),
    ];
    this.buttons.push(...shared);
    return {
      icon: 'select',
      get hint() {
        return marks.selection ? 'Drag to move it, or drag the handle to scale it.' : hint;
      },
      options: el('div', { class: 'strip' }, first, ...shared),
      tap: (at, reach) => this.select(this.things.at(at, reach)),
      grab: (from, reach) => this.grab(from, reach),
      key: (name, way) => this.key(name, way),
    };
  }

  private enableButtons(): void {
    this.buttons.forEach((control) => (control.disabled = !this.desk.marks.selection));
  }

  private placement(selection: Selection, change: Partial<Placement>): Placement {
    const about = middleOf(this.desk.bench.view.boxRound(selection));
    return { about, shift: { x: 0, y: 0 }, scale: 1, flip: false, ...change };
  }

  private place(change: Partial<Placement>): void {
    this.change((draft, selection) => draft.place(selection, this.placement(selection, change)));
  }

  private erase(): void {
    this.change((draft, selection) => {
      draft.erase(selection);
      return null;
    });
  }

  private key(name: string, way: Place | undefined): boolean {
    if (!this.desk.marks.selection) {
      return false;
    }
    if (way) {
      this.place({ shift: way });
    } else if (name === 'Delete' || name === 'Backspace') {
      this.erase();
    } else if (name === 'Escape') {
      this.select(null);
    } else {
      return false;
    }
    return true;
  }

  private grab(from: Place, reach: number): Drag {
    const { bench, marks, aids } = this.desk;
    const frame = marks.selection && frameRound(bench.view.boxRound(marks.selection), aids().zoom);
    const scales = frame && distance(frame.high, from) < 0.8 * reach;
    if (!scales) {
      // A hill or a wall that is selected does not keep the small things on it from being dragged.
      const touched = this.things.at(from, reach);
      const yields = frame && marks.selection?.details.length === 1 && !isSmall(frame);
      const comes = this.things.comeAlong(touched);
      if (!frame || !holds(frame, from) || (yields && comes)) {
        this.select(comes ? touched : null);
      }
    }
    const { selection } = marks;
    if (!selection) {
      return this.net(from);
    }

    const still = this.placement(selection, {});
    const stepped = (length: number): number =>
      aids().snap ? gridStep * Math.round(length / gridStep) : length;
    return previewing(bench, (draft, to) =>
      draft.place(
        selection,
        scales
          ? { ...still, scale: distance(still.about, to) / Math.max(0.1, distance(still.about, from)) }
          : { ...still, shift: { x: stepped(to.x - from.x), y: stepped(to.y - from.y) } },
      ),
    );
  }

  private net(from: Place): Drag {
    const { marks } = this.desk;
    return {
      move(to) {
        marks.net = {
          low: { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) },
          high: { x: Math.max(from.x, to.x), y: Math.max(from.y, to.y) },
        };
      },
      drop: () => {
        const { net } = marks;
        marks.net = null;
        this.select(net && this.things.inside(net));
      },
    };
  }
}

export function selectPieces(desk: Desk): Tool {
  const { view } = desk.bench;
  const selector = new Selector(desk, {
    at: (place, reach) => view.piecesAt(place, reach),
    inside: (box) => view.piecesIn(box),
    comeAlong: () => true,
  });
  const all = button('All', () => selector.select(view.piecesIn(everywhere)));
  return selector.tool('Tap a rope, or drag a box round some pieces.', all);
}

/** `fineness` is the share of a press's reach within which it touches paint. */
export function selectPaint(desk: Desk, palette: Palette, fineness: number): Tool {
  const { view } = desk.bench;
  const selector = new Selector(desk, {
    at(place, reach) {
      const detail = view.detailAt(place, fineness * reach);
      const touched = { nodes: [], details: detail < 0 ? [] : [detail] };

      // A tap on the backdrop is a tap on nothing.
      const { low, high } = view.boxRound(touched);
      return high.x - low.x >= boardWidth && high.y - low.y >= boardHeight
        ? { nodes: [], details: [] }
        : touched;
    },
    inside: (box) => view.paintIn(box),
    comeAlong: (things) =>
      isSmall(view.boxRound(things)) && view.paintIn(everywhere).details.includes(things.details[0]),
  });
  palette.onChoice = () => selector.change((draft, selection) => draft.recolour(selection, palette.colour));

  const copy = iconButton('copy', 'Copy', () =>
    selector.change((draft, selection) => draft.duplicate(selection)),
  );
  selector.buttons.push(copy);
  return selector.tool(
    'Tap some paint, or drag a box round it.',
    copy,
    iconButton('lower', 'Lower', () => selector.change((draft, selection) => draft.lower(selection))),
    iconButton('raise', 'Raise', () => selector.change((draft, selection) => draft.raise(selection))),
  );
}
