import { el } from './dom';
import { icon, type IconName } from './icons';

/** A button for a row of tools: an icon over its name. */
export function tool(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return el('button', { type: 'button', class: 'tool', onclick }, icon(name), label);
}
