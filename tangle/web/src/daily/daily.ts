import './daily.css';
import { thumbnail } from '../draw/thumbnail';
import { playLevel } from '../play/play';
import { savedGames } from '../play/saves';
import { loadRules } from '../rules/module';
import { button, topBar } from '../shell/controls';
import { el } from '../shell/dom';
import type { Visit } from '../shell/router';
import { shareText } from '../shell/share';
import { calendar } from './calendar';
import { addDays, inWords, isDay, onNewDay, today } from './dates';
import { dailyResults, longestStreak, openDays, presentStreak, resultToShare, scoreLine } from './results';

function share(day: string): void {
  const result = dailyResults.read(day);
  if (result) {
    void shareText(resultToShare(day, result));
  }
}

async function playDay(visit: Visit, day: string): Promise<void> {
  if (!isDay(day)) {
    throw new Error('That is not a date. A daily knot is named as in 2027-03-14.');
  }
  // A clock that is set back must not lock away a game that was begun.
  if (day > today() && !savedGames.read(`daily/${day}`) && !dailyResults.read(day)) {
    throw new Error('That knot has not been tied yet. Come back on its day.');
  }

  await playLevel(visit, {
    level: (await loadRules()).daily(day),
    heading: inWords(day, { day: 'numeric', month: 'long' }),
    saveId: `daily/${day}`,
    back: '#/daily',
    teach: true,
    share: () => share(day),
    onWin: ({ moves, seconds, hints, began }) =>
      dailyResults.update((first) => first ?? { moves, seconds, hints, onTheDay: began === day }, day),
  });
}

async function todayCard(): Promise<HTMLElement> {
  const day = today();
  const result = dailyResults.read(day);
  const rules = await loadRules();
  const info = result && rules.levelInfo(rules.daily(day));
  const address = `#/daily/${day}`;

  return el(
    'section',
    { class: 'card today' },
    el(
      'a',
      { class: 'frame', href: address, 'aria-label': "Today's knot" },
      info ? thumbnail(info) : el('b', {}, '?'),
    ),
    el(
      'div',
      {},
      el('p', { class: 'faint' }, inWords(day, { weekday: 'long', day: 'numeric', month: 'long' })),
      el('h2', {}, info ? info.title : 'One knot, for everyone'),
      result && el('p', { class: 'faint' }, scoreLine(result)),
      result
        ? button('Share', () => share(day), { primary: true, icon: 'share' })
        : el(
            'a',
            { class: 'button primary', href: address },
            savedGames.read(`daily/${day}`) ? 'Continue' : 'Play',
          ),
    ),
  );
}

function leftOver(day: string): HTMLElement {
  const name = day === addDays(today(), -1) ? "yesterday's" : inWords(day, { day: 'numeric', month: 'long' });
  return el('a', { class: 'button', href: `#/daily/${day}` }, `Finish ${name}: it still counts`);
}

function figures(): HTMLElement {
  const figure = (count: number, name: string): HTMLElement =>
    el('p', {}, el('b', {}, String(count)), ' ', el('span', { class: 'faint' }, name));
  return el(
    'div',
    { class: 'figures' },
    figure(presentStreak(), 'in a row'),
    figure(longestStreak(), 'longest run'),
    figure(dailyResults.ids().length, 'solved'),
  );
}

export async function dailyScreen(visit: Visit): Promise<void> {
  if (visit.path[0]) {
    return playDay(visit, visit.path[0]);
  }

  async function show(): Promise<void> {
    const page = el(
      'div',
      { class: 'page daily' },
      await todayCard(),
      ...openDays().map(leftOver),
      figures(),
      calendar(),
    );
    visit.root.replaceChildren(topBar('Daily knot'), page);
  }
  onNewDay(() => void show(), visit.signal);
  await show();
}
