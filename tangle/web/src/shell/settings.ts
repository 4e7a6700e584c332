import { fields, Store } from './storage';
import { toast } from './toast';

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

/** As the player knows them. */
export const settingNames: Record<keyof Settings, string> = {
  theme: 'Theme',
  motion: 'Motion',
  sound: 'Sound',
  haptics: 'Vibration',
  zen: 'Markers and counters',
};

const store = new Store<Record<string, unknown>>({ name: 'settings', version: 1, parse: fields });

/** A value that is not known goes back to its default, and the player is told once. */
function load(): Settings {
  const stored = store.read() ?? {};
  const names = Object.keys(options) as (keyof Settings)[];
  const known = (name: keyof Settings): string | undefined =>
    options[name].find((value) => value === stored[name]);
  const loaded = Object.fromEntries(names.map((name) => [name, known(name) ?? options[name][0]]));

  const unknown = names.filter((name) => name in stored && !known(name));
  for (const name of unknown) {
    toast(
      `The setting “${settingNames[name]}” had a value that Tangle does not know, and is back at its default.`,
    );
  }
  if (unknown.length > 0) {
    store.write({ ...stored, ...loaded });
  }
  return loaded as unknown as Settings;
}

const changes = new EventTarget();
const systemDark = matchMedia('(prefers-color-scheme: dark)');
const systemStill = matchMedia('(prefers-reduced-motion: reduce)');
let current = load();
let system = askSystem();

/** Asking is slow, and the answers are wanted in every frame. */
function askSystem(): { dark: boolean; still: boolean } {
  return { dark: systemDark.matches, still: systemStill.matches };
}

export function reloadSettings(): void {
  current = load();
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
