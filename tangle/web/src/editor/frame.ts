import { iconButton } from '../shell/controls';
import { el } from '../shell/dom';
import { icon } from '../shell/icons';
import { go } from '../shell/router';
import { playSound } from '../shell/sound';
import type { Bench } from './drafts';

const stepNames = { draw: 'Draw', paint: 'Paint', tangle: 'Tangle', share: 'Share' };
export type Step = keyof typeof stepNames;

export function addressOf(bench: Bench, step: Step | 'play' | 'watch' | 'reveal'): string {
  return `#/editor/${bench.id}/${step}`;
}

function stepTabs(bench: Bench, present: Step): HTMLElement {
  const tabs = (Object.keys(stepNames) as Step[]).map((step) =>
    el(
      'button',
      {
        type: 'button',
        'aria-current': step === present && 'step',
        onclick: () => go(addressOf(bench, step), { replace: true }),
      },
      stepNames[step],
    ),
  );
  return el('nav', { class: 'steps', 'aria-label': 'Steps' }, ...tabs);
}

/** What every step has round it: the way back, the steps, undo and redo. */
export function frame(bench: Bench, step: Step, content: HTMLElement[], signal: AbortSignal): HTMLElement {
  const travel = (way: 'undo' | 'redo'): void => {
    bench.settle();
    bench.commit((draft) => draft[way]());
    playSound('undo');
  };
  const undo = iconButton('undo', 'Undo', () => travel('undo'));
  const redo = iconButton('redo', 'Redo', () => travel('redo'));

  const show = (): void => {
    undo.disabled = !bench.state.canUndo;
    redo.disabled = !bench.state.canRedo;
  };
  bench.onChange(show, signal);
  show();

  const press = (event: KeyboardEvent): void => {
    const letter = event.key.toLowerCase();
    const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (
      (letter === 'z' || letter === 'y') &&
      !typing &&
      !event.altKey &&
      !document.querySelector('dialog[open]')
    ) {
      event.preventDefault();
      travel(letter === 'y' || event.shiftKey ? 'redo' : 'undo');
    }
  };
  addEventListener('keydown', press, { signal });

  const back = el(
    'a',
    { class: 'round', href: '#/editor', title: 'Back', 'aria-label': 'Back' },
    icon('back'),
  );
  const head = el('header', {}, back, stepTabs(bench, step), el('div', { class: 'history' }, undo, redo));
  return el('div', { class: 'editor', 'data-step': step }, head, ...content);
}
