import type { Status } from 'tangle-rules';
import type { BoardView } from '../draw/view';
import { button } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { tool } from '../shell/tool';
import { counted } from '../shell/words';
import { Surround, type Commands, type Phase } from '../tabletop/surround';
import type { Notice } from '../tabletop/notice';
import type { PlayOptions } from './options';

const keyHelp = [
  ['Arrows', 'choose, carry'],
  ['Space', 'take, let go'],
  ['S', 'shake'],
];

/** A star is for matching par without a hint. */
function parWords({ won, moves }: Status, hints: number, par = 0): string {
  if (!par) {
    return '';
  }
  const matched = won && moves <= par;
  return !matched ? `par ${par}` : hints > 0 ? `par ${par}, with hints` : `★ par ${par}`;
}

/** What is round a board of ropes. */
export class Hud extends Surround {
  private spokenCrossings = -1;
  private holding = false;

  constructor(
    private readonly table: Commands & { view: BoardView; notice: Notice; hint(): void },
    private readonly options: PlayOptions,
    private readonly levelTitle: string,
  ) {
    const { view, notice } = table;
    const help = keyHelp.flatMap(([key, does]) => [el('dt', {}, key), el('dd', {}, does)]);
    const stage = [view.element, notice.element, el('dl', { class: 'key-help' }, ...help)];
    super({ kind: 'ropes', back: options.back, settings: options.settings, stage }, table);

    view.canvas.tabIndex = 0;
    view.canvas.role = 'application';
    view.canvas.ariaLabel = 'Board. Arrow keys choose a pin or a rope, and Space takes hold of it.';
  }

  enter(phase: Phase): void {
    const title = this.levelTitle;
    const landing = phase === 'solved' && this.element.dataset.phase === 'revealing';
    const hadFocus = this.element.contains(document.activeElement);
    const heading = (phase === 'solved' ? title : this.options.heading) || title || 'Tangle';

    this.showPhase(phase, heading, this.toolsFor(phase), Boolean(this.options.showsLastWin));
    if (landing) {
      this.say(`Solved: ${title}`);
    }
    if (hadFocus) {
      (this.tools.querySelector<HTMLElement>('.primary') ?? this.table.view.canvas).focus({
        preventScroll: true,
      });
    }
  }

  showStatus(status: Status, holding: boolean, hints: number): void {
    this.showTally(status);
    setText(this.par, parWords(status, hints, this.options.par));
    if (holding !== this.holding) {
      this.holding = this.element.classList.toggle('holding', holding);
    }
    if (status.atRest && status.crossings !== this.spokenCrossings && this.counting) {
      this.spokenCrossings = status.crossings;
      this.say(counted(status.crossings, 'crossing'));
    }
  }

  private toolsFor(phase: Phase): HTMLElement[] {
    const { next, share, back } = this.options;
    if (phase !== 'solved') {
      return [tool('hint', 'Hint', () => this.table.hint())];
    }
    return [
      ...(share ? [tool('share', 'Share', share)] : []),
      next
        ? button(next.label, next.run, { primary: true })
        : el('a', { class: 'button primary', href: back }, 'Done'),
    ];
  }
}
