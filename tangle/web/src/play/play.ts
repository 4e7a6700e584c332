import '../tabletop/tabletop.css';
import { loadRules } from '../rules/module';
import { button } from '../shell/controls';
import { el } from '../shell/dom';
import type { Visit } from '../shell/router';
import type { PlayOptions } from './options';
import { attachProbe } from './probe';
import { lastWins } from './saves';
import { Table } from './table';

/** Fills a screen with the whole rope game for one level. Throws if the level is not valid. */
export async function playLevel({ root, signal }: Visit, options: PlayOptions): Promise<void> {
  const rules = await loadRules();
  let seated = new AbortController();
  signal.addEventListener('abort', () => seated.abort());

  function seat(how: PlayOptions): Table {
    seated.abort();
    seated = new AbortController();
    const table = new Table(rules, how, seated.signal);
    attachProbe(table);
    root.replaceChildren(table.hud.element);
    return table;
  }

  function seatOwnGame(): void {
    const settings = (): HTMLElement | undefined =>
      options.saveId && lastWins.read(options.saveId)
        ? el(
            'div',
            { class: 'stack' },
            button('Replay your last solve', replayLastWin, { icon: 'play' }),
            options.settings?.(),
          )
        : options.settings?.();
    seat({ ...options, settings });
  }

  function replayLastWin(): void {
    document.querySelector('dialog')?.close();
    const table = seat({ ...options, onWin: undefined, showsLastWin: { leave: seatOwnGame } });
    if (table.sitting.wonAt) {
      table.replay();
    } else {
      seatOwnGame();
    }
  }

  if (!signal.aborted) {
    seatOwnGame();
  }
}
