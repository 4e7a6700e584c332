import type { LevelInfo, TangleModule } from 'tangle-rules';
import { scribble } from '../draw/scribble';
import { thumbnail } from '../draw/thumbnail';
import { sharedAddress } from '../editor/shared';
import { forgetGame, playedAtOf, receivedGames, savedGames, type SavedGame } from '../play/saves';
import { loadRules } from '../rules/module';
import { topBar } from '../shell/controls';
import { el } from '../shell/dom';
import type { Visit } from '../shell/router';
import { shelfRow } from '../shell/shelf';
import { clockTime } from '../shell/words';

function gameRow(rules: TangleModule, id: string, game: SavedGame): HTMLElement | undefined {
  let info: LevelInfo;
  try {
    info = rules.levelInfo(game.level);
  } catch {
    savedGames.setAside(id);
    return undefined;
  }
  const time = clockTime(game.seconds);
  return shelfRow({
    address: sharedAddress(rules, game.level),
    picture: game.wonAt ? thumbnail(info) : scribble(game.level.length),
    title: info.title || 'Untitled',
    detail: game.wonAt ? `Solved, ${time}` : game.seconds > 0 ? `Under way, ${time}` : 'Not begun',
    discard: () => forgetGame(id),
  });
}

/** `#/received` lists the rope games that came from a link, a file or an imported graph. */
export async function receivedScreen({ root }: Visit): Promise<void> {
  const rules = await loadRules();
  const rows = receivedGames()
    .sort((a, b) => playedAtOf(b.game) - playedAtOf(a.game))
    .flatMap(({ id, game }) => gameRow(rules, id, game) ?? []);

  root.append(
    topBar('Received levels'),
    el(
      'div',
      { class: 'page' },
      rows.length > 0
        ? el('ul', { class: 'shelf', 'aria-label': 'Received levels' }, ...rows)
        : el('p', { class: 'faint' }, 'Levels that you open from a link or a file are kept here.'),
      el('div', { class: 'row' }, el('a', { class: 'button', href: '#/import' }, 'Import')),
    ),
  );
}
