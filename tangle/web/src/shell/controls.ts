import { el, type Child } from './dom';
import { icon, type IconName } from './icons';

export function button(
  label: string,
  onclick: () => void,
  look: { primary?: boolean; icon?: IconName } = {},
): HTMLButtonElement {
  const classes = look.primary ? 'button primary' : 'button';
  return el('button', { type: 'button', class: classes, onclick }, look.icon && icon(look.icon), label);
}

/** A round button that shows only an icon; the label is its tooltip and its spoken name. */
export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return el(
    'button',
    { type: 'button', class: 'round', title: label, 'aria-label': label, onclick },
    icon(name),
  );
}

/** A screen's head: the way back, its title, and any buttons for the far end. */
export function topBar(title: string, back = '#/', ...trailing: Child[]): HTMLElement {
  return el(
    'header',
    { class: 'top-bar' },
    el('a', { class: 'round', href: back, title: 'Back', 'aria-label': 'Back' }, icon('back')),
    el('h1', {}, title),
    el('div', { class: 'trailing' }, ...trailing),
  );
}

/** A row of options of which exactly one is chosen. */
export function choice<Value extends string>(
  label: string,
  options: Record<Value, string>,
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLElement {
  const segments = (Object.keys(options) as Value[]).map((value) =>
    el(
      'label',
      {},
      el('input', { type: 'radio', name: label, checked: value === chosen, onchange: () => onChange(value) }),
      el('span', {}, options[value]),
    ),
  );
  return el('fieldset', { class: 'choice' }, el('legend', {}, label), el('div', {}, ...segments));
}
