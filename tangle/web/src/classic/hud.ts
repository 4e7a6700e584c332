import type { ClassicStatus } from 'tangle-rules';
import { openSettings } from '../settings/dialog';
import { button, iconButton } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { icon } from '../shell/icons';
import { tool } from '../shell/tool';
import { clockTime, counted } from '../shell/words';
import type { Table } from './table';

/** Everything round a Classic board: the title, the counters and the buttons. */
export class Hud {
  readonly element: HTMLElement;

  private readonly title = el('h1');
  private readonly crossings = el('span', { class: 'crossings' });
  private readonly moves = el('span', { class: 'moves' });
  private readonly time = el('span', { class: 'time' });
  private readonly counters = el('p', { class: 'counters' }, this.crossings, this.moves, this.time);
  private readonly tools = el('nav', { class: 'tools', 'aria-label': 'Game' });
  private readonly voice = el('p', { class: 'spoken', 'aria-live': 'polite' });
  private readonly undo = tool('undo', 'Undo', () => this.table.undo());
  private readonly redo = tool('redo', 'Redo', () => this.table.redo());

  constructor(private readonly table: Table) {
    const zoom = el(
      'div',
      { class: 'zoom' },
      iconButton('minus', 'Zoom out', () => table.zoom(-1)),
      iconButton('fit', 'Show all', () => table.fit()),
      iconButton('plus', 'Zoom in', () => table.zoom(1)),
    );
    this.element = el(
      'div',
      { class: 'play classic' },
      el('a', { class: 'round back', href: '#/classic', title: 'Back', 'aria-label': 'Back' }, icon('back')),
      el('header', {}, this.title, this.counters),
      el(
        'div',
        { class: 'corner' },
        iconButton('settings', 'Settings', () => openSettings()),
      ),
      el('div', { class: 'board-view' }, el('div', { class: 'cloth' }, table.canvas)),
      zoom,
      this.tools,
      this.voice,
    );
  }

  say(words: string): void {
    setText(this.voice, words);
  }

  showPlaying(title: string): void {
    const restart = tool('restart', 'Restart', () => this.table.restart());
    this.enter('playing', title || 'Classic', this.undo, this.redo, restart);
  }

  showReplaying(): void {
    this.enter(
      'replaying',
      'Replay',
      tool('stop', 'Stop', () => this.table.stopReplay()),
    );
  }

  showSolved(): void {
    const replay = tool('play', 'Replay', () => this.table.startReplay());
    const again = tool('restart', 'Again', () => this.table.restart());
    this.enter(
      'solved',
      'Untangled',
      replay,
      again,
      button('New puzzle', () => this.table.next(), { primary: true }),
    );
    this.say('Untangled');
  }

  followSettings(zen: boolean): void {
    this.counters.hidden = zen;
  }

  showTime(seconds: number): void {
    setText(this.time, clockTime(seconds));
  }

  showStatus(status: ClassicStatus): void {
    setText(this.crossings, counted(status.crossings, 'crossing'));
    setText(this.moves, counted(status.moves, 'move'));
    this.undo.disabled = status.moves === 0;
    this.redo.disabled = !status.canRedo;
  }

  private enter(phase: string, title: string, ...tools: HTMLElement[]): void {
    const hadFocus = this.tools.contains(document.activeElement);
    this.element.dataset.phase = phase;
    setText(this.title, title);
    this.tools.replaceChildren(...tools);
    if (hadFocus) {
      this.table.canvas.focus({ preventScroll: true });
    }
  }
}
