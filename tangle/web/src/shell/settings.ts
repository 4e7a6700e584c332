import { fields, Store } from './storage';

export interface Settings {
  theme: 'system' | 'light' | 'dark';
  motion: 'system' | 'full' | 'reduced';
  sound: 'on' | 'off';
  haptics: 'on' | 'off';
  /** Zen hides the markers and counters in every game. */
  zen: 'off' | 'on';
}

/** The first of each is the default. */
const options: { [Name in keyof Settings]: Settings[Name][] } = {
  theme: ['system', 'light', 'dark'],
  motion: ['system', 'full', 'reduced'],
  sound: ['on', 'off'],
  haptics: ['on', 'off'],
  zen: ['off', 'on'],
};

function parse(data: unknown): Settings {
  const stored = fields(data);
  const entries = Object.entries(options).map(([name, values]) => [
    name,
    values.find((value) => value === stored[name]) ?? values[0],
  ]);
  return Object.fromEntries(entries) as Settings;
}

const store = new Store<Settings>({ name: 'settings', version: 1, parse });
const changes = new EventTarget();
const systemDark = matchMedia('(prefers-color-scheme: dark)');
const systemStill = matchMedia('(prefers-reduced-motion: reduce)');
let current = store.read() ?? parse({});
let system = askSystem();

/** Asking is slow, and the answers are wanted in every frame. */
function askSystem(): { dark: boolean; still: boolean } {
  return { dark: systemDark.matches, still: systemStill.matches };
}

export function reloadSettings(): void {
  current = store.read() ?? parse({});
  system = askSystem();
  changes.dispatchEvent(new Event('change'));
}

systemDark.addEventListener('change', reloadSettings);
systemStill.addEventListener('change', reloadSettings);
addEventListener('storage', (event) => event.key?.includes('/settings/') && reloadSettings());

export function settings(): Readonly<Settings> {
  return current;
}

export function changeSettings(change: Partial<Settings>): void {
  store.update((present) => ({ ...(present ?? current), ...change }));
  reloadSettings();
}

/** Also called when the system's own theme or motion preference changes. */
export function onSettingsChange(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
}

export function isDark(): boolean {
  return current.theme === 'system' ? system.dark : current.theme === 'dark';
}

export function reducedMotion(): boolean {
  return current.motion === 'system' ? system.still : current.motion === 'reduced';
}
