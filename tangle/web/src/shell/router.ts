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

export interface Route {
  screen: Screen;
  /** How far from home it is. Opening a screen takes all that are as deep, or deeper, out of the history. */
  depth(path: string[]): number;
}

export type Routes = Record<string, Route>;

let routes: Routes = {};

/** Where to go once the browser has stepped back past the screens that are being left. */
let destination: string | undefined;

function routeTo(address: string): { route?: Route; path: string[] } {
  const [name, ...path] = address.replace(/^#\/?/, '').split('/');
  return { route: Object.hasOwn(routes, name) ? routes[name] : undefined, path };
}

function depthOf(address: string): number {
  const { route, path } = routeTo(address);
  return route?.depth(path) ?? Number.MAX_SAFE_INTEGER;
}

/** The depths of the history's entries up to this one, as far back as the game made them. */
function trail(): number[] {
  return (history.state as { trail?: number[] } | null)?.trail ?? [depthOf(location.hash)];
}

function announce(): void {
  queueMicrotask(() => dispatchEvent(new HashChangeEvent('hashchange')));
}

/** Opens an address such as `#/level/fish`. With `replace`, Back skips the present screen in any case. */
export function go(address: string, { replace = false } = {}): void {
  if (destination) {
    destination = address;
    return;
  }
  const depth = depthOf(address);
  const entries = trail();
  const kept = entries.slice(0, replace ? -1 : undefined).filter((each) => each < depth);
  const left = entries.length - kept.length;

  if (left > 1) {
    destination = address;
    history.go(1 - left);
  } else {
    history[left === 0 ? 'pushState' : 'replaceState']({ trail: [...kept, depth] }, '', address);
    announce();
  }
}

function followLink(event: MouseEvent): void {
  const address = (event.target as Element).closest('a[href^="#/"]')?.getAttribute('href');
  const forAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (address && !forAnotherTab && !event.defaultPrevented) {
    event.preventDefault();
    go(address);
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

export function startRouter(screens: Routes): void {
  routes = screens;
  let leave = new AbortController();

  async function show(): Promise<void> {
    leave.abort();
    leave = new AbortController();
    const { signal } = leave;

    const root = el('main', { class: 'screen' });
    document.body.prepend(root);
    signal.addEventListener('abort', () => root.remove());

    const { route, path } = routeTo(location.hash);
    try {
      if (!route) {
        throw new Error('There is nothing at this address.');
      }
      await route.screen({ root, path, signal });
    } catch (error) {
      showFailure(root, error);
    }
  }

  addEventListener('click', followLink);
  addEventListener('hashchange', () => {
    const address = destination;
    destination = undefined;
    if (address) {
      go(address, { replace: true });
    } else {
      void show();
    }
  });
  void show();
}
