import { askBots } from '../rules/bots';
import { whileWaiting } from '../rules/waiting';
import { randomSeed } from '../shell/chance';
import { button, choice } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { go } from '../shell/router';
import { tool } from '../shell/tool';
import { counted } from '../shell/words';
import type { Bench } from './drafts';
import { addressOf } from './frame';
import { Sandbox } from './sandbox';

/** How many crossings a scramble aims at, for each length of rope. */
const strengths = { few: 0.4, some: 0.8, many: 1.3 };
const strengthNames = { few: 'Few', some: 'Some', many: 'Many' };
const mostCrossings = 30;

let strength: keyof typeof strengths = 'some';

/** Slack that was pulled through a ring would keep any layout of the pins from winning. */
function untangled({ rules, level }: Bench): string {
  const draft = new rules.Draft(level);
  draft.untangle();
  const text = draft.text();
  draft.delete();
  return text;
}

async function scramble(bench: Bench): Promise<void> {
  bench.settle();
  const crossings = Math.min(mostCrossings, Math.ceil(strengths[strength] * bench.state.info.spans.length));
  const level = await whileWaiting('Scrambling', (watch) =>
    askBots('scramble', [untangled(bench), randomSeed(), crossings], watch),
  );
  if (level) {
    bench.commit((draft) => draft.replace(level));
  }
}

/** The second step: the ropes come alive, and the level starts however they are left. */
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
    setText(hint, crossings > 0 ? words : 'Drag the pins into a tangle, or scramble them.');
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
    const { obstacle } = bench.state;
    const hadFocus = holder.contains(document.activeElement);
    sandbox?.close();
    sandbox = obstacle ? undefined : new Sandbox(bench, { count: showCount, stale: rehang });
    holder.replaceChildren(sandbox?.view.element ?? el('p', { role: 'alert' }, obstacle));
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
    { class: 'options strength' },
    el('span', { class: 'faint', 'aria-hidden': 'true' }, 'Crossings to scramble in'),
    choice('Crossings to scramble in', strengthNames, strength, (chosen) => (strength = chosen)),
  );
  const kit = el('nav', { class: 'kit', 'aria-label': 'Tools' }, reset, shuffle, play);
  return [holder, el('div', { class: 'tray' }, hint, options), kit];
}
