import { button, iconButton } from '../shell/controls';
import { el } from '../shell/dom';
import { Surround, type Commands, type Phase } from '../tabletop/surround';

interface ClassicCommands extends Commands {
  canvas: HTMLCanvasElement;
  zoom(steps: number): void;
  fit(): void;
  next(): void;
}

/** What is round a Classic board. */
export class Hud extends Surround {
  constructor(private readonly table: ClassicCommands) {
    const board = el('div', { class: 'board-view' }, el('div', { class: 'cloth' }, table.canvas));
    const zoom = el(
      'div',
      { class: 'zoom' },
      iconButton('minus', 'Zoom out', () => table.zoom(-1)),
      iconButton('fit', 'Show all', () => table.fit()),
      iconButton('plus', 'Zoom in', () => table.zoom(1)),
    );
    super({ kind: 'classic', back: '#/classic', stage: [board, zoom] }, table);
  }

  showPlaying(title: string): void {
    this.enter('playing', title || 'Classic');
  }

  showReplaying(): void {
    this.enter('replaying', 'Replay');
  }

  showSolved(): void {
    const next = button('New puzzle', () => this.table.next(), { primary: true });
    this.enter('solved', 'Untangled', next);
    this.say('Untangled');
  }

  private enter(phase: Phase, title: string, ...more: HTMLElement[]): void {
    const hadFocus = this.tools.contains(document.activeElement);
    this.showPhase(phase, title, more);
    if (hadFocus) {
      this.table.canvas.focus({ preventScroll: true });
    }
  }
}
