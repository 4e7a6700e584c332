import './shelf.css';
import { iconButton } from './controls';
import { confirmed } from './dialog';
import { el } from './dom';
import { go } from './router';

export interface Kept {
  address: string;
  picture: SVGSVGElement;
  title: string;
  detail: string;
  discard(): void;
}

/** One of the player's games or drafts, for a list of class `shelf`. */
export function shelfRow({ address, picture, title, detail, discard }: Kept): HTMLElement {
  async function ask(): Promise<void> {
    if (await confirmed('Discard it?', `“${title}” will be gone for good.`, 'Discard')) {
      discard();
      go(location.hash);
    }
  }

  const words = el('span', {}, el('strong', {}, title), el('span', { class: 'faint' }, detail));
  return el(
    'li',
    { class: 'card' },
    el('a', { href: address }, picture, words),
    iconButton('trash', `Discard ${title}`, () => void ask()),
  );
}
