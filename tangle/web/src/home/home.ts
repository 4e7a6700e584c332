import { el } from '../shell/dom';
import type { Visit } from '../shell/router';

export function homeScreen({ root }: Visit): void {
  root.append(
    el(
      'div',
      { class: 'page' },
      el('h1', {}, 'Tangle'),
      el('a', { class: 'button', href: '#/classic' }, 'Classic'),
      el('a', { class: 'button', href: '#/editor' }, 'Editor'),
      el('a', { class: 'button', href: '#/import' }, 'Import'),
    ),
  );
}
