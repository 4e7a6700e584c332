import { isDark, onSettingsChange, reducedMotion } from './settings';

type ThemeColour = 'ground' | 'board' | 'paper' | 'ink' | 'faint' | 'line' | 'accent' | 'brass' | 'good';

/** A colour of shell.css, for a canvas. Read it again in `onSettingsChange`. */
export function themeColour(name: ThemeColour): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

function apply(): void {
  document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
  document.documentElement.dataset.motion = reducedMotion() ? 'reduced' : 'full';
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', themeColour('ground'));
}

export function startTheme(): void {
  apply();
  onSettingsChange(apply);
}
