import { openSettings } from '../settings/dialog';
import { iconButton } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { icon } from '../shell/icons';
import { tool } from '../shell/tool';
import { clockTime, counted } from '../shell/words';

export type Phase = 'playing' | 'revealing' | 'solved' | 'replaying';

/** What the buttons and keys of every game can ask for. */
export interface Commands {
  undo(): void;
  redo(): void;
  restart(): void;
  replay(): void;
  stopReplay(): void;
}

export interface Layout {
  kind: 'ropes' | 'classic';
  /** The address that Back leads to. */
  back: string;
  /** The board, and what lies over it. */
  stage: HTMLElement[];
  /** A control to head the settings. */
  settings?: () => HTMLElement | undefined;
}

export interface Tally {
  crossings: number;
  moves: number;
  canUndo: boolean;
  canRedo: boolean;
}

/** Everything round a board: the title, the counters, the buttons, and words for a screen reader. */
export class Surround {
  readonly element: HTMLElement;

  protected readonly par = el('span', { class: 'par' });
  protected readonly tools = el('nav', { class: 'tools', 'aria-label': 'Game' });

  private readonly title = el('h1');
  private readonly crossings = el('span', { class: 'crossings' });
  private readonly moves = el('span', { class: 'moves' });
  private readonly time = el('span', { class: 'time' });
  private readonly counters = el('p', { class: 'counters' }, this.crossings, this.moves, this.time);
  private readonly voice = el('p', { class: 'spoken', 'aria-live': 'polite' });
  private readonly undo = tool('undo', 'Undo', () => this.commands.undo());
  private readonly redo = tool('redo', 'Redo', () => this.commands.redo());
  private shown: Partial<Tally> = {};

  constructor(
    { kind, back, stage, settings }: Layout,
    private readonly commands: Commands,
  ) {
    this.element = el(
      'div',
      { class: `play ${kind}` },
      el('a', { class: 'round back', href: back, title: 'Back', 'aria-label': 'Back' }, icon('back')),
      el('header', {}, el('div', { class: 'heading' }, this.title, this.par), this.counters),
      el(
        'div',
        { class: 'corner' },
        iconButton('settings', 'Settings', () => openSettings(settings)),
      ),
      ...stage,
      this.tools,
      this.voice,
    );
  }

  get counting(): boolean {
    return !this.counters.hidden;
  }

  set counting(shown: boolean) {
    this.counters.hidden = !shown;
  }

  say(words: string): void {
    setText(this.voice, words);
  }

  showTime(seconds?: number): void {
    setText(this.time, seconds === undefined ? '' : clockTime(seconds));
  }

  /** It is called in every frame, so it touches only what has changed. */
  showTally(tally: Tally): void {
    const { shown } = this;
    if (tally.crossings !== shown.crossings) {
      setText(this.crossings, counted(tally.crossings, 'crossing'));
    }
    if (tally.moves !== shown.moves) {
      setText(this.moves, counted(tally.moves, 'move'));
    }
    if (tally.canUndo !== shown.canUndo || tally.canRedo !== shown.canRedo) {
      this.undo.disabled = !tally.canUndo;
      this.redo.disabled = !tally.canRedo;
    }
    this.shown = tally;
  }

  /**
   * `more` are the buttons that this kind of game adds to the phase's own. A board that is `onlyShown` stands
   * in front of the player's own game, and `restart` goes back to that.
   */
  protected showPhase(phase: Phase, title: string, more: HTMLElement[], onlyShown = false): void {
    const restart = (label: string): HTMLElement => tool('restart', label, () => this.commands.restart());
    const tools: Record<Phase, () => HTMLElement[]> = {
      playing: () => [this.undo, this.redo, ...more, restart('Restart')],
      revealing: () => [],
      replaying: () => [tool('stop', 'Stop', () => this.commands.stopReplay())],
      solved: () => [
        tool('play', 'Replay', () => this.commands.replay()),
        restart(onlyShown ? 'My game' : 'Again'),
        ...more,
      ],
    };
    this.element.dataset.phase = phase;
    setText(this.title, title);
    this.tools.replaceChildren(...tools[phase]());
  }
}
