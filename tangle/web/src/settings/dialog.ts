import { choice } from '../shell/controls';
import { openDialog } from '../shell/dialog';
import { changeSettings, settingNames, settings, type Settings } from '../shell/settings';
import { progressControls } from './keeping';

function setting<Name extends keyof Settings>(
  name: Name,
  options: Record<Settings[Name], string>,
): HTMLElement {
  return choice(settingNames[name], options, settings()[name], (value) => changeSettings({ [name]: value }));
}

/** `own` makes a control of the present screen's, which goes first. */
export function openSettings(own?: () => HTMLElement | undefined): void {
  openDialog(
    'Settings',
    own?.(),
    setting('sound', { on: 'On', off: 'Muted' }),
    'vibrate' in navigator && navigator.maxTouchPoints > 0 && setting('haptics', { on: 'On', off: 'Off' }),
    setting('zen', { off: 'Shown', on: 'Hidden' }),
    setting('theme', { system: 'Auto', light: 'Light', dark: 'Dark' }),
    setting('motion', { system: 'Auto', full: 'Full', reduced: 'Reduced' }),
    progressControls(),
  );
}
