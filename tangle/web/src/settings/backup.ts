import { causeOf } from '../shell/failure';
import { damagedSaves, fields, stores } from '../shell/storage';

const format = 'tangle-progress';
const version = 1;

/** All that the game has stored, as the text of one file. */
export function exportProgress(): string {
  const contents = [...stores].map(([name, store]) => {
    const entries = store.ids().flatMap((id) => {
      const value = store.read(id);
      return value === undefined ? [] : [[id, store.wrap(value)]];
    });
    return [name, Object.fromEntries(entries)];
  });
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

/** Adds a file's progress to what is here, and loses neither. If any of it is bad, throws and changes nothing. */
export function importProgress(text: string): void {
  const file = openFile(text);

  const checked = [...stores].flatMap(([name, store]) =>
    Object.entries(fields(file[name] ?? {})).map(([id, stored]) => {
      try {
        return { store, id, value: store.unwrap(stored) };
      } catch (error) {
        throw new Error(`its entry "${name}/${id}" is damaged: ${causeOf(error)}`);
      }
    }),
  );

  for (const { store, id, value } of checked) {
    store.update(
      (present) => (present === undefined ? value : (store.format.merge?.(present, value) ?? present)),
      id,
    );
  }
}
