import { loadRules } from '../rules/module';
import { whileWaiting } from '../rules/waiting';
import { button } from '../shell/controls';
import { confirmed, openDialog } from '../shell/dialog';
import { el } from '../shell/dom';
import { causeOf } from '../shell/failure';
import { pickFile, readText } from '../shell/files';
import { go } from '../shell/router';
import { reloadSettings } from '../shell/settings';
import { askToKeepStorage, isAllStored } from '../shell/storage';
import { toast } from '../shell/toast';
import { counted } from '../shell/words';
import { addProgress, checkProgress, openProgress, type Checked } from './backup';

/** Twice what a browser lets a site store. */
const largestProgressFile = 20; // megabytes

function acceptsDamage(name: string, { sound, damage }: Checked): Promise<boolean> {
  const more = damage.length > 1 ? ` So ${damage.length > 2 ? 'are' : 'is'} ${damage.length - 1} more.` : '';
  const rest = `Its ${counted(sound.length, 'other item')} can be imported alone.`;
  return confirmed(
    'A damaged file',
    `${name} was not imported: ${damage[0]}.${more} ${rest}`,
    'Import the rest',
  );
}

/** Resolves once the home screen shows, and so no game is open that could save over what is imported. */
function goHome(): Promise<unknown> {
  const arrived = new Promise((resolve) => {
    addEventListener('hashchange', () => setTimeout(resolve), { once: true });
  });
  go('#/');
  return arrived;
}

function tellOfFullStorage(name: string): void {
  const words =
    `The browser’s storage is full or blocked, so some of ${name} will be gone when this tab closes. ` +
    'Keep the file. Discard some games or drafts, or allow this site to store data, and import it again.';
  const dialog: HTMLDialogElement = openDialog(
    'Not all of it was kept',
    el('p', { role: 'alert' }, words),
    button('OK', () => dialog.close(), { primary: true }),
  );
}

/** Imports a file of progress, and tells the player how that went. */
export async function importProgress(file: File): Promise<void> {
  let entries: ReturnType<typeof openProgress>;
  try {
    entries = openProgress(await readText(file, largestProgressFile));
  } catch (error) {
    toast(`${file.name} was not imported: ${causeOf(error)}.`);
    return;
  }
  const checked = await whileWaiting('Importing', async (watch) =>
    checkProgress(await loadRules(), entries, watch),
  );
  if (!checked || (checked.damage.length > 0 && !(await acceptsDamage(file.name, checked)))) {
    return;
  }

  await goHome();
  addProgress(checked.sound);
  reloadSettings();
  askToKeepStorage();
  await goHome();
  if (isAllStored()) {
    toast(checked.damage.length > 0 ? 'The rest was imported.' : 'Progress imported.');
  } else {
    tellOfFullStorage(file.name);
  }
}

export async function chooseProgressFile(): Promise<void> {
  const file = await pickFile();
  if (file) {
    await importProgress(file);
  }
}
