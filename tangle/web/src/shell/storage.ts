import { toast } from './toast';

const prefix = 'tangle/';
const damagedPrefix = 'tangle-damaged/';

/** What the browser refused to store. Play goes on from here until the tab closes. */
const unsaved = new Map<string, string | null>();
let warned = false;

/** Keys that a later release has written, as when it is open in another tab. They are left alone. */
const outgrown = new Set<string>();

export class LaterVersion extends Error {}

function warnOnce(): void {
  if (!warned) {
    warned = true;
    toast('Storage is full or blocked. You can play on, but to keep your progress, export it from Settings.');
  }
}

function getText(key: string): string | null {
  if (unsaved.has(key)) {
    return unsaved.get(key) ?? null;
  }
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function setText(key: string, text: string | null): void {
  if (outgrown.has(key)) {
    unsaved.set(key, text);
    return;
  }
  try {
    if (text === null) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, text);
    }
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    warnOnce();
  }
}

function keysUnder(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    Object.keys(localStorage).forEach((key) => keys.add(key));
  } catch {
    // Storage is blocked, so what is unsaved is all there is.
  }
  return [...keys].filter((key) => key.startsWith(start) && getText(key) !== null).sort();
}

export interface StoreFormat<Value> {
  name: string;
  version: number;
  /**
   * Checks data that was stored by this version or an earlier one. Throws if it is damaged, and gives
   * nothing if it is sound but claims what never happened.
   */
  parse(data: unknown, version: number, id: string): Value | undefined;
  /** Joins an imported value with the present one. Without it the present one stays. */
  merge?(present: Value, imported: Value): Value;
}

/** Every store by its name, for export and import. */
export const stores = new Map<string, Store<unknown>>();

/**
 * One kind of saved thing; create it at the top of a module. Each id has a key of its own, and nothing
 * is cached, so that two tabs cannot erase each other's work. No method throws for want of storage.
 */
export class Store<Value> {
  constructor(readonly format: StoreFormat<Value>) {
    stores.set(format.name, this);
  }

  read(id = ''): Value | undefined {
    const text = getText(this.key(id));
    if (text === null) {
      return undefined;
    }
    try {
      return this.unwrap(JSON.parse(text), id);
    } catch (error) {
      if (error instanceof LaterVersion) {
        outgrown.add(this.key(id));
        toast('Some progress was saved by a newer Tangle. Reload to get it; until then it is left as it is.');
      } else {
        this.setAside(id);
      }
      return undefined;
    }
  }

  write(value: Value, id = ''): void {
    setText(this.key(id), JSON.stringify(this.wrap(value)));
  }

  update(change: (present: Value | undefined) => Value, id = ''): void {
    this.write(change(this.read(id)), id);
  }

  remove(id = ''): void {
    setText(this.key(id), null);
  }

  /** Calls `listener` when another tab has written this value, or may have while this one was frozen. */
  watch(id: string, listener: () => void, signal: AbortSignal): void {
    addEventListener('storage', ({ key }) => key === this.key(id) && listener(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && listener(), { signal });
  }

  /** Every value that can be read, with its id. */
  entries(): [id: string, value: Value][] {
    return this.ids().flatMap((id) => {
      const value = this.read(id);
      return value === undefined ? [] : [[id, value]];
    });
  }

  ids(): string[] {
    return keysUnder(this.key('')).map((key) => key.slice(this.key('').length));
  }

  /** Moves a value that cannot be used out of harm's way, and tells the player. */
  setAside(id = ''): void {
    const key = this.key(id);
    const text = getText(key);
    const aside = `${damagedPrefix}${this.format.name}/${id}/${Date.now()}`;

    // Where storage is full, removing it first makes room for the copy.
    setText(key, null);
    setText(aside, text);
    toast('A damaged save was set aside. It is included when you export your progress.');
  }

  wrap(value: Value): { version: number; data: Value } {
    return { version: this.format.version, data: value };
  }

  unwrap(stored: unknown, id: string): Value | undefined {
    const { version, data } = fields(stored);
    if (typeof version !== 'number') {
      throw new Error('it has no version');
    }
    if (version > this.format.version) {
      throw new LaterVersion('it is from a later release of Tangle');
    }
    return this.format.parse(data, version, id);
  }

  private key(id: string): string {
    return `${prefix}${this.format.name}/${id}`;
  }
}

/** Whether all that has been written will outlast this tab. It tries again what the browser has refused. */
export function isAllStored(): boolean {
  [...unsaved].forEach(([key, text]) => setText(key, text));
  return unsaved.size === 0;
}

/** Whether anything is stored but the settings. */
export function hasProgress(): boolean {
  return keysUnder(prefix).some((key) => !key.startsWith(`${prefix}settings/`));
}

let askedToKeep = false;

/** Asks the browser never to clear the storage. Firefox asks the player, so call it at a pause in play. */
export function askToKeepStorage(): void {
  if (!askedToKeep && hasProgress()) {
    askedToKeep = true;
    void navigator.storage?.persist?.().catch(() => undefined);
  }
}

export function damagedSaves(): Record<string, string | null> {
  return Object.fromEntries(keysUnder(damagedPrefix).map((key) => [key, getText(key)]));
}

export function fields(data: unknown): Record<string, unknown> {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new Error('an object was expected');
  }
  return data as Record<string, unknown>;
}

export function text(data: unknown): string {
  if (typeof data !== 'string') {
    throw new Error('text was expected');
  }
  return data;
}

export function amount(data: unknown): number {
  if (typeof data !== 'number' || !Number.isFinite(data) || data < 0) {
    throw new Error('a number of zero or more was expected');
  }
  return data;
}
