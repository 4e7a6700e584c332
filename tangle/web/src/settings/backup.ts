import type { TangleModule } from 'tangle-rules';
import { savedGames, type SavedGame } from '../play/saves';
import type { Watch } from '../rules/waiting';
import { causeOf } from '../shell/failure';
import { damagedSaves, fields, LaterVersion, stores, type Store } from '../shell/storage';
import { joinings } from './joining';

const format = 'tangle-progress';
const version = 1;

/** All that the game has stored, as the text of one file. */
export function exportProgress(): string {
  const contents = [...stores].map(([name, store]) => [
    name,
    Object.fromEntries(store.entries().map(([id, value]) => [id, store.wrap(value)])),
  ]);
  return JSON.stringify({ format, version, stores: Object.fromEntries(contents), damaged: damagedSaves() });
}

function openFile(text: string): Record<string, unknown> {
  let file: Record<string, unknown>;
  try {
    file = fields(JSON.parse(text.trim()));
  } catch {
    throw new Error('it is cut short, or is not a Tangle progress file');
  }
  if (file.format !== format) {
    throw new Error('it is not a Tangle progress file');
  }
  if (file.version !== version) {
    const later = typeof file.version === 'number' && file.version > version;
    throw new Error(later ? 'it is from a later release of Tangle' : 'its version is missing or damaged');
  }
  return fields(file.stores);
}

interface Entry {
  store: Store<unknown>;
  id: string;
  value: unknown;
}

export interface Checked {
  sound: Entry[];
  /** What is wrong with each of the others. */
  damage: string[];
}

function damageTo(store: Store<unknown>, id: string, error: unknown): string {
  return `its entry "${store.format.name}/${id}" is damaged: ${causeOf(error)}`;
}

/** A file's entries. Throws if it is not progress that this release can read. */
export function openProgress(text: string): Checked {
  const file = openFile(text);
  if (Object.keys(file).some((name) => !stores.has(name))) {
    throw new Error('it is from a later release of Tangle');
  }

  const found: Checked = { sound: [], damage: [] };
  for (const [name, store] of stores) {
    for (const [id, stored] of Object.entries(fields(file[name] ?? {}))) {
      try {
        found.sound.push({ store, id, value: store.unwrap(stored, id) });
      } catch (error) {
        if (error instanceof LaterVersion) {
          throw error;
        }
        found.damage.push(damageTo(store, id, error));
      }
    }
  }
  return { ...found, sound: found.sound.filter(({ value }) => value !== undefined) };
}

function joiningsFor(entries: Entry[]): ReturnType<typeof joinings> {
  const gameAt = (id: string): unknown =>
    entries.find((each) => each.store === savedGames && each.id === id)?.value;
  return joinings((id) => (gameAt(id) as SavedGame | undefined)?.level);
}

/** Has the rules open each game, knot and draft, and counts those that they refuse as damaged. */
export async function checkProgress(rules: TangleModule, file: Checked, watch: Watch): Promise<Checked> {
  const kinds = joiningsFor(file.sound);
  const checked: Checked = { sound: [], damage: [...file.damage] };

  for (const [index, entry] of file.sound.entries()) {
    const { store, id, value } = entry;
    if (kinds.has(store)) {
      watch.onProgress('checking the games', index / file.sound.length);
      await new Promise((resolve) => setTimeout(resolve));
      watch.signal.throwIfAborted();
    }
    try {
      kinds.get(store)?.check(rules, value, id);
      checked.sound.push(entry);
    } catch (error) {
      checked.damage.push(damageTo(store, id, error));
    }
  }
  return checked;
}

/** Adds entries to what is here. The small records go first, as they matter most if storage runs out. */
export function addProgress(entries: Entry[]): void {
  const kinds = joiningsFor(entries);
  const isGame = ({ store }: Entry): number => Number(kinds.has(store));

  for (const { store, id, value } of [...entries].sort((a, b) => isGame(a) - isGame(b))) {
    const join = kinds.get(store)?.join ?? store.format.merge;
    store.update((present) => (present === undefined ? value : (join?.(present, value, id) ?? present)), id);
  }
}
