import { changeSettings, settings } from '../shell/settings';
import { arrows } from './arrows';
import type { Commands } from './surround';

/** Maps a key, a letter in upper case with Shift, to what it does. */
export type Shortcuts = Record<string, () => void>;

export function commonShortcuts(commands: Commands): Shortcuts {
  return {
    z: () => commands.undo(),
    Z: () => commands.redo(),
    y: () => commands.redo(),
    r: () => commands.restart(),
    m: () => changeSettings({ sound: settings().sound === 'on' ? 'off' : 'on' }),
  };
}

/** False for a key that is meant for a dialog or for the browser. */
function isForTheGame({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isBrowsers = altKey || ((ctrlKey || metaKey) && !/^[zy]$/i.test(key));
  return !isBrowsers && !document.querySelector('dialog[open]');
}

/** Arrows choose a thing, Space takes it, arrows carry it, and Space lets go. A game says what those do. */
export abstract class Keyboard<Hands extends { enabled: boolean }> {
  /** What Space has taken, if anything. */
  protected abstract carrying: unknown;

  constructor(
    private readonly board: HTMLElement,
    protected readonly hands: Hands,
    private readonly shortcuts: Shortcuts,
    protected readonly say: (words: string) => void,
    signal: AbortSignal,
  ) {
    addEventListener('keydown', (event) => this.press(event) && event.preventDefault(), { signal });
  }

  protected abstract pressArrow(event: KeyboardEvent): void;
  protected abstract takeOrLetGo(): void;
  protected abstract chooseNext(step: number): void;
  protected abstract escape(): void;

  /** Returns whether the key meant something. */
  protected play(event: KeyboardEvent, key: string): boolean {
    const onAControl = event.target instanceof Element && event.target.closest('button, a');

    if (event.key in arrows) {
      this.board.focus();
      this.pressArrow(event);
    } else if ((key === ' ' || key === 'enter') && !onAControl) {
      if (!event.repeat) {
        this.takeOrLetGo();
      }
    } else if (key === 'n' && this.carrying === null) {
      this.board.focus();
      this.chooseNext(event.shiftKey ? -1 : 1);
    } else if (key === 'escape') {
      this.escape();
    } else {
      return false;
    }
    return true;
  }

  private press(event: KeyboardEvent): boolean {
    if (!isForTheGame(event)) {
      return false;
    }
    const key = event.key.toLowerCase();
    const shortcut = this.shortcuts[event.shiftKey ? key.toUpperCase() : key];
    shortcut?.();
    return Boolean(shortcut) || (this.hands.enabled && this.play(event, key));
  }
}
