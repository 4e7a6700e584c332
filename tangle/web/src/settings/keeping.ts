// What a player must know and can do so that the browser does not lose their progress.

import { today } from '../daily/dates';
import { button } from '../shell/controls';
import { openDialog } from '../shell/dialog';
import { el } from '../shell/dom';
import { downloadText } from '../shell/files';
import { hasProgress } from '../shell/storage';
import { exportProgress } from './backup';
import { chooseProgressFile } from './importing';

/** Only Apple's browsers have this. It is true in an installed app, whose storage is not the browser's. */
function installedOnApple(): boolean | undefined {
  return (navigator as { standalone?: boolean }).standalone;
}

function exportButton(): HTMLElement {
  const save = (): void => downloadText(`tangle-progress-${today()}.json`, exportProgress());
  return button('Export', save, { icon: 'download' });
}

function openInstallAdvice(): void {
  openDialog(
    'Keep your progress',
    el('p', {}, 'Safari may clear it after seven days away. An installed Tangle keeps it, but starts empty:'),
    el(
      'ol',
      { class: 'stack' },
      el('li', {}, 'Export your progress to a file.'),
      el('li', {}, 'In the browser’s Share menu, choose Add to Home Screen, or Add to Dock.'),
      el('li', {}, 'Open Tangle from there, and choose “Bring your progress”.'),
    ),
    exportButton(),
  );
}

/** The step to take next, on a device where progress can be left behind. */
export function keepingAdvice(): HTMLElement | false {
  const installed = installedOnApple();
  if (installed) {
    return (
      !hasProgress() && button('Bring your progress', () => void chooseProgressFile(), { icon: 'upload' })
    );
  }
  return (
    installed === false &&
    hasProgress() &&
    button('Keep your progress', openInstallAdvice, { icon: 'warning' })
  );
}

export function progressControls(): HTMLElement {
  const promise = el('p', { class: 'faint' }, 'The browser may clear its own copy if it goes unused.');
  void navigator.storage?.persisted?.().then((kept) => {
    if (kept) {
      promise.textContent = 'The browser has agreed to keep its own copy.';
    }
  });

  return el(
    'fieldset',
    { class: 'choice stack' },
    el('legend', {}, 'Your progress, as a file'),
    el(
      'p',
      { class: 'row' },
      exportButton(),
      button('Import', () => void chooseProgressFile(), { icon: 'upload' }),
    ),
    promise,
  );
}
