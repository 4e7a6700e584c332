import type { Status } from 'tangle-rules';
import { openSettings } from '../settings/dialog';
import { button, iconButton } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { icon } from '../shell/icons';
import { tool } from '../shell/tool';
import { clockTime, counted } from '../shell/words';
import type { PlayOptions } from './play';
import type { Table } from './table';

export type Phase = 'playing' | 'revealing' | 'solved' | 'replaying';

const keyHelp = [
  ['Arrows', 'choose, carry'],
  ['Space', 'take, let go'],
  ['S', 'shake'],
];

function parWords(moves: number, par = 0): string {
  return par ? `${moves <= par ? '★ ' : ''}par ${par}` : '';
}

/** Everything round the board: the title, the counters, and the buttons of each phase. */
export class Hud {
  readonly element: HTMLElement;

  private readonly title = el('h1');
  private readonly crossings = el('span', { class: 'crossings' });
  private readonly moves = el('span', { class: 'moves' });
  private readonly time = el('span', { class: 'time' });
  private readonly par = el('span', { class: 'par' });
  private readonly counters = el('p', { class: 'counters' }, this.crossings, this.moves, this.par, this.time);
  private readonly tools = el('nav', { class: 'tools', 'aria-label': 'Game' });
  private readonly voice = el('p', { class: 'spoken', 'aria-live': 'polite' });
  private readonly undo = tool('undo', 'Undo', () => this.table.undo());
  private readonly redo = tool('redo', 'Redo', () => this.table.redo());
  private spokenCrossings = -1;

  constructor(
    private readonly table: Table,
    private readonly options: PlayOptions,
  ) {
    const { canvas } = table.view;
    canvas.tabIndex = 0;
    canvas.role = 'application';
    canvas.ariaLabel = 'Board. Arrow keys choose a pin or a rope, and Space takes hold of it.';

    this.element = el(
      'div',
      { class: 'play ropes' },
      el('a', { class: 'round back', href: options.back, title: 'Back', 'aria-label': 'Back' }, icon('back')),
      el('header', {}, this.title, this.counters),
      el(
        'div',
        { class: 'corner' },
        iconButton('settings', 'Settings', () => openSettings(options.settings)),
      ),
      table.view.element,
      table.notice.element,
      this.tools,
      el(
        'dl',
        { class: 'key-help' },
        ...keyHelp.flatMap(([key, does]) => [el('dt', {}, key), el('dd', {}, does)]),
      ),
      this.voice,
    );
  }

  say(words: string): void {
    setText(this.voice, words);
  }

  enter(phase: Phase): void {
    const { title } = this.table.info;
    const landing = phase === 'solved' && this.element.dataset.phase === 'revealing';
    const hadFocus = this.element.contains(document.activeElement);
    this.element.dataset.phase = phase;

    setText(this.title, (phase === 'solved' ? title : this.options.heading) || title || 'Tangle');
    this.tools.replaceChildren(...this.toolsFor(phase));
    if (landing) {
      this.say(`Solved: ${title}`);
    }
    if (hadFocus) {
      (this.tools.querySelector<HTMLElement>('.primary') ?? this.table.view.canvas).focus({
        preventScroll: true,
      });
    }
  }

  followSettings(zen: boolean): void {
    this.counters.hidden = zen;
  }

  showTime(seconds: number): void {
    setText(this.time, clockTime(seconds));
  }

  showStatus(status: Status): void {
    setText(this.crossings, counted(status.crossings, 'crossing'));
    setText(this.moves, counted(status.moves, 'move'));
    setText(this.par, status.won ? parWords(status.moves, this.options.par) : '');
    this.undo.toggleAttribute('disabled', !status.canUndo);
    this.redo.toggleAttribute('disabled', !status.canRedo);
    this.element.classList.toggle('holding', this.table.hands.busy);

    if (status.atRest && status.crossings !== this.spokenCrossings && !this.counters.hidden) {
      this.spokenCrossings = status.crossings;
      this.say(counted(status.crossings, 'crossing'));
    }
  }

  private toolsFor(phase: Phase): HTMLElement[] {
    const { table } = this;
    const { next, share } = this.options;
    switch (phase) {
      case 'playing':
        return [
          this.undo,
          this.redo,
          tool('hint', 'Hint', () => void table.hints.ask()),
          tool('restart', 'Restart', () => table.restart()),
        ];
      case 'revealing':
        return [];
      case 'replaying':
        return [tool('stop', 'Stop', () => table.stopReplay())];
      case 'solved':
        return [
          tool('play', 'Replay', () => table.replay()),
          tool('restart', 'Again', () => table.restart()),
          ...(share ? [tool('share', 'Share', share)] : []),
          next
            ? button(next.label, next.run, { primary: true })
            : el('a', { class: 'button primary', href: this.options.back }, 'Done'),
        ];
    }
  }
}
