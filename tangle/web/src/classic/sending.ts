import type { TangleModule } from 'tangle-rules';
import { button } from '../shell/controls';
import { openDialog } from '../shell/dialog';
import { el } from '../shell/dom';
import { shareText } from '../shell/share';
import { beginGame, classicGames } from './saves';

/** Offers a puzzle, without the moves made in it, as a link and as its game ID. */
export function offerToSend(gameId: string): void {
  const link = `${location.origin}${location.pathname}#/classic/${gameId}`;
  const send = (text: string) => (): void => {
    dialog.close();
    void shareText(text);
  };
  const dialog = openDialog(
    'Send this puzzle',
    el('p', { class: 'faint' }, 'It goes without your moves. Simon Tatham’s Untangle reads the game ID too.'),
    el('textarea', { readonly: true, rows: 3, 'aria-label': 'Game ID' }, gameId),
    el(
      'div',
      { class: 'row even' },
      button('Send a link', send(link), { primary: true, icon: 'share' }),
      button('Send the ID', send(gameId)),
    ),
  );
}

/** The FNV-1a hash. */
function digest(text: string): number {
  return (
    [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261) >>> 0
  );
}

/** The address of the game for a link's game ID. Opening the link again goes on with that game. */
export function receive(rules: TangleModule, gameId: string): string {
  const { puzzle } = rules.importGraph(gameId, 'This link cannot be opened');
  const id = `link${digest(puzzle).toString(36)}`;
  return classicGames.read(id) ? `#/classic/${id}` : beginGame(puzzle, { id });
}
