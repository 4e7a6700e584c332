import { topBar } from './controls';
import { el } from './dom';
import { causeOf } from './failure';

export interface Visit {
  /** An empty column that fills the window. */
  root: HTMLElement;
  /** The address after the screen's name: `#/level/fish` gives `['fish']`. */
  path: string[];
  /** Aborted when the player leaves. Pass it to `addEventListener`, and check it after an `await`. */
  signal: AbortSignal;
}

/** Fills `root`. What it throws is shown to the player, with a way back. */
export type Screen = (visit: Visit) => void | Promise<void>;
export type Routes = Record<string, Screen>;

/** Opens an address such as `#/level/fish`. With `replace`, Back skips the present screen. */
export function go(address: string, { replace = false } = {}): void {
  if (address === location.hash) {
    dispatchEvent(new HashChangeEvent('hashchange'));
  } else if (replace) {
    location.replace(address);
  } else {
    location.hash = address;
  }
}

function showFailure(root: HTMLElement, error: unknown): void {
  root.className = 'screen';
  root.replaceChildren(
    topBar('A snag'),
    el(
      'div',
      { class: 'page centred' },
      el('p', { role: 'alert' }, causeOf(error)),
      el('a', { class: 'button primary', href: '#/' }, 'Back to the start'),
    ),
  );
}

export function startRouter(routes: Routes): void {
  let leave = new AbortController();

  async function show(): Promise<void> {
    leave.abort();
    leave = new AbortController();
    const { signal } = leave;

    const root = el('main', { class: 'screen' });
    document.body.prepend(root);
    signal.addEventListener('abort', () => root.remove());

    const [name, ...path] = location.hash.replace(/^#\/?/, '').split('/');
    try {
      if (!Object.hasOwn(routes, name)) {
        throw new Error('There is nothing at this address.');
      }
      await routes[name]({ root, path, signal });
    } catch (error) {
      showFailure(root, error);
    }
  }

  addEventListener('hashchange', () => void show());
  void show();
}
