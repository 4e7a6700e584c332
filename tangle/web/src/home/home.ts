import './home.css';
import { loadCampaign } from '../campaign/levels';
import { nextUnsolved, solved } from '../campaign/progress';
import { onNewDay } from '../daily/dates';
import { dailySummary } from '../daily/results';
import { receivedGames } from '../play/saves';
import { openSettings } from '../settings/dialog';
import { keepingAdvice } from '../settings/keeping';
import { iconButton } from '../shell/controls';
import { el } from '../shell/dom';
import { icon, type IconName } from '../shell/icons';
import type { Visit } from '../shell/router';
import { askToKeepStorage } from '../shell/storage';
import { logo } from './logo';

function door(address: string, sign: IconName, name: string, detail: string): HTMLElement {
  return el(
    'a',
    { class: 'card door', href: address },
    icon(sign),
    el('b', {}, name),
    el('small', {}, detail),
  );
}

export async function homeScreen({ root, signal }: Visit): Promise<void> {
  const levels = await loadCampaign();
  const next = nextUnsolved(levels);
  const done = levels.filter(({ id }) => solved.read(id)).length;
  const invitation = !next ? 'See your pictures' : done ? `Level ${next.number}` : 'Play';
  const received = receivedGames().length;

  const dailyDoor = (): HTMLElement => door('#/daily', 'calendar', 'Daily knot', dailySummary());
  onNewDay(() => root.querySelector('[href="#/daily"]')?.replaceWith(dailyDoor()), signal);
  askToKeepStorage();

  root.append(
    el(
      'div',
      { class: 'page home' },
      el(
        'header',
        {},
        el('h1', { 'aria-label': 'Tangle' }, logo(signal)),
        el('p', {}, 'Every knot hides a picture.'),
      ),
      el(
        'nav',
        {},
        el(
          'a',
          { class: 'button primary', href: next ? `#/level/${next.id}` : '#/levels' },
          icon('play'),
          invitation,
        ),
        door('#/levels', 'map', 'Levels', `${done} of ${levels.length}`),
        dailyDoor(),
        door('#/zen', 'leaf', 'Zen', 'Nothing counted'),
        door('#/classic', 'graph', 'Classic', 'Straight lines'),
        el(
          'div',
          { class: 'row' },
          el('a', { class: 'button', href: '#/editor' }, icon('pencil'), 'Editor'),
          el('a', { class: 'button', href: '#/import' }, icon('upload'), 'Import'),
          received > 0 &&
            el('a', { class: 'button', href: '#/received' }, icon('map'), `Received (${received})`),
          keepingAdvice(),
        ),
      ),
      iconButton('settings', 'Settings', () => openSettings()),
    ),
  );
}
