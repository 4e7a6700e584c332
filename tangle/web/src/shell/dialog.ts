import { button, iconButton } from './controls';
import { el, type Child } from './dom';

/** Opens a modal sheet. Escape, its close button, a tap outside and leaving the screen all close it. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = (): void => dialog.close();
  const head = el('header', {}, el('h2', {}, title), iconButton('close', 'Close', close));
  const dialog = el('dialog', { 'aria-label': title }, el('div', { class: 'sheet' }, head, ...content));

  dialog.addEventListener('click', (event) => event.target === dialog && close());
  addEventListener('hashchange', close);
  dialog.addEventListener('close', () => {
    removeEventListener('hashchange', close);
    dialog.remove();
  });

  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Resolves to true if the player presses the button named `action`. */
export function confirmed(title: string, question: string, action: string): Promise<boolean> {
  const dialog: HTMLDialogElement = openDialog(
    title,
    el('p', {}, question),
    el(
      'div',
      { class: 'row' },
      button('Cancel', () => dialog.close()),
      button(action, () => dialog.close('yes'), { primary: true }),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')),
  );
}
