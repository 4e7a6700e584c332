import { button, iconButton } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { tool } from '../shell/tool';
import { Surround, type Commands, type Phase } from '../tabletop/surround';
import type { Hints } from './hints';

interface ClassicCommands extends Commands {
  canvas: HTMLCanvasElement;
  hints: Hints;
  zoom(steps: number): void;
  fit(): void;
  hint(): void;
  solve(): void;
  send(): void;
  next(): void;
}

/** What is round a Classic board. */
export class Hud extends Surround {
  constructor(private readonly table: ClassicCommands) {
    const board = el('div', { class: 'board-view' }, el('div', { class: 'cloth' }, table.canvas));
    const extras = el(
      'div',
      { class: 'extras' },
      el(
        'div',
        {},
        button('Solve', () => table.solve()),
        button('Send', () => table.send()),
      ),
      el(
        'div',
        {},
        iconButton('minus', 'Zoom out', () => table.zoom(-1)),
        iconButton('fit', 'Show all', () => table.fit()),
        iconButton('plus', 'Zoom in', () => table.zoom(1)),
      ),
    );
    super({ kind: 'classic', back: '#/classic', stage: [board, table.hints.notice.element, extras] }, table);
  }

  showPlaying(title: string): void {
    this.enter('playing', title || 'Classic', [tool('hint', 'Hint', () => this.table.hint())]);
  }

  showReplaying(): void {
    this.enter('replaying', 'Replay');
  }

  /** `byPlayer` is false for a solution that is only shown. */
  showSolved(byPlayer: boolean, ranked: boolean): void {
    const title = byPlayer ? 'Untangled' : 'A solution';
    const send = tool('share', 'Send', () => this.table.send());
    const next = button('New puzzle', () => this.table.next(), { primary: true });
    this.enter('solved', title, [send, next], !byPlayer);
    setText(this.par, ranked || !byPlayer ? '' : 'unranked');
    this.say(title);
  }

  private enter(phase: Phase, title: string, more: HTMLElement[] = [], onlyShown = false): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.classList.toggle('shows-solution', onlyShown);
    setText(this.par, '');
    this.showPhase(phase, title, more, onlyShown);
    if (hadFocus) {
      this.table.canvas.focus({ preventScroll: true });
    }
  }
}
