import { el } from './dom';

/** Milliseconds on screen: time to notice it, and then time to read each character. */
const noticeTime = 2500;
const timePerCharacter = 55;

const shelf = el('div', { class: 'toasts', role: 'status', popover: 'manual' });

/** Says something in passing, above any dialog. */
export function toast(text: string): void {
  if ([...shelf.children].some((shown) => shown.textContent === text)) {
    return;
  }
  const note = el('p', { class: 'toast' }, text);
  shelf.append(note);

  // Showing it afresh lifts it over a dialog that has opened since.
  document.body.append(shelf);
  shelf.showPopover?.();
  setTimeout(() => note.remove(), noticeTime + timePerCharacter * text.length);
}
