import { button, choice } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { go } from '../shell/router';
import { tool } from '../shell/tool';
import { counted } from '../shell/words';
import type { Bench } from './drafts';
import { findingCard, scramble, wish } from './findings';
import { addressOf } from './frame';
import { Sandbox } from './sandbox';

const challenges = { easy: 'Easy', middling: 'Middling', hard: 'Hard' };

/** The third step: the ropes come alive, and the level starts however they are left. */
export function tangleStep(bench: Bench, signal: AbortSignal): HTMLElement[] {
  const holder = el('div', { class: 'holder' });
  const hint = el('p', { class: 'hint' });
  const reset = tool('restart', 'Reset', () => {
    bench.settle();
    bench.commit((draft) => draft.untangle());
  });
  const shuffle = tool('shuffle', 'Scramble', () => void scramble(bench));
  const play = button('Playtest', () => go(addressOf(bench, 'play')), { primary: true, icon: 'play' });
  let sandbox: Sandbox | undefined;

  function showCount(crossings: number): void {
    const words = `It starts like this, with ${counted(crossings, 'crossing')}.`;
    setText(
      hint,
      crossings > 0 ? words : 'Drag the pieces into a tangle, or choose how hard and scramble them.',
    );
  }

  function show(): void {
    const { obstacle, tangled } = bench.state;
    reset.disabled = !tangled;
    shuffle.disabled = play.disabled = Boolean(obstacle);
    if (obstacle || sandbox?.level !== bench.level) {
      rehang();
    }
  }

  function rehang(): void {
    const { obstacle, finding } = bench.state;
    const hadFocus = holder.contains(document.activeElement);
    sandbox?.close();
    sandbox = obstacle ? undefined : new Sandbox(bench, { count: showCount, stale: rehang });
    holder.replaceChildren(sandbox?.view.element ?? (finding ? findingCard(bench, finding) : ''));
    hint.hidden = !sandbox;
    if (hadFocus) {
      sandbox?.view.canvas.focus();
    }
  }

  bench.onChange(show, signal);
  bench.onSettle(() => sandbox?.settle(), signal);
  signal.addEventListener('abort', () => sandbox?.close());
  show();

  const options = el(
    'div',
    { class: 'options' },
    choice('How hard to scramble', challenges, wish.challenge, (chosen) => (wish.challenge = chosen)),
  );
  const kit = el('nav', { class: 'kit', 'aria-label': 'Tools' }, reset, shuffle, play);
  return [holder, el('div', { class: 'tray' }, hint, options), kit];
}
