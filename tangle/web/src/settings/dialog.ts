import { today } from '../daily/dates';
import { button, choice } from '../shell/controls';
import { openDialog } from '../shell/dialog';
import { el } from '../shell/dom';
import { causeOf } from '../shell/failure';
import { downloadText, pickFile, readText } from '../shell/files';
import { go } from '../shell/router';
import { changeSettings, reloadSettings, settings, type Settings } from '../shell/settings';
import { toast } from '../shell/toast';
import { exportProgress, importProgress } from './backup';

/** Twice what a browser lets a site store. */
const largestProgressFile = 20; // megabytes

function setting<Name extends keyof Settings>(
  name: Name,
  label: string,
  options: Record<Settings[Name], string>,
): HTMLElement {
  return choice(label, options, settings()[name], (value) => changeSettings({ [name]: value }));
}

async function importFromFile(): Promise<void> {
  const file = await pickFile();
  if (!file) {
    return;
  }
  try {
    importProgress(await readText(file, largestProgressFile));
  } catch (error) {
    toast(`${file.name} was not imported: ${causeOf(error)}.`);
    return;
  }
  reloadSettings();
  toast('Progress imported.');
  go('#/');
}

/** `own` makes a control of the present screen's, which goes first. */
export function openSettings(own?: () => HTMLElement): void {
  openDialog(
    'Settings',
    own?.(),
    setting('sound', 'Sound', { on: 'On', off: 'Muted' }),
    'vibrate' in navigator &&
      navigator.maxTouchPoints > 0 &&
      setting('haptics', 'Vibration', { on: 'On', off: 'Off' }),
    setting('zen', 'Markers and counters', { off: 'Shown', on: 'Hidden' }),
    setting('theme', 'Theme', { system: 'Auto', light: 'Light', dark: 'Dark' }),
    setting('motion', 'Motion', { system: 'Auto', full: 'Full', reduced: 'Reduced' }),
    el(
      'fieldset',
      { class: 'choice' },
      el('legend', {}, 'Your progress, as a file'),
      el(
        'p',
        { class: 'row' },
        button('Export', () => downloadText(`tangle-progress-${today()}.json`, exportProgress()), {
          icon: 'download',
        }),
        button('Import', () => void importFromFile(), { icon: 'upload' }),
      ),
    ),
  );
}
