import type { TangleModule } from 'tangle-rules';
import { randomSeed } from '../shell/chance';
import { button, topBar } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { bestInWords } from '../shell/records';
import { go } from '../shell/router';
import { shelfRow } from '../shell/shelf';
import { amount, Store } from '../shell/storage';
import { clockTime, counted } from '../shell/words';
import { beginGame, bests, discardGame, fewestPoints, mostPoints, newestGames, openGame } from './saves';
import { sketch } from './sketch';

/** The slider's stops: every size while one more point still matters, and then larger steps. */
const sizes = [6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 125, 150, mostPoints];

function isSize(points: number): boolean {
  return Number.isInteger(points) && points >= fewestPoints && points <= mostPoints;
}

const lastSize = new Store<number>({
  name: 'classic-size',
  version: 1,
  parse(data) {
    if (!isSize(amount(data))) {
      throw new Error('there is no such size');
    }
    return amount(data);
  },
});

function newPuzzleCard(rules: TangleModule): HTMLElement {
  const slider = el('input', { type: 'range', max: sizes.length - 1, 'aria-label': 'Points' });
  const count = el('input', {
    type: 'number',
    min: fewestPoints,
    max: mostPoints,
    value: lastSize.read() ?? 8,
    inputmode: 'numeric',
    'aria-label': 'Number of points',
  });
  const picture = el('div', { class: 'preview' });
  const record = el('p', { class: 'faint', role: 'status' });
  const start = button('Play', play, { primary: true, icon: 'play' });
  let puzzle = '';

  function deal(): void {
    const points = count.valueAsNumber;
    start.disabled = !isSize(points);
    if (start.disabled) {
      setText(record, `A puzzle has ${fewestPoints} to ${mostPoints} points.`);
      return;
    }
    const best = bests.read(String(points));
    puzzle = rules.newClassic(points, randomSeed());

    const game = new rules.Classic(puzzle);
    picture.replaceChildren(sketch(game));
    game.delete();

    slider.valueAsNumber = sizes.findIndex((size) => size >= points);
    slider.ariaValueText = `${points} points`;
    setText(record, best ? `Your best: ${bestInWords(best)}` : 'Move the points until no lines cross.');
  }

  function play(): void {
    lastSize.write(count.valueAsNumber);
    go(beginGame(puzzle, { ranked: true }));
  }

  slider.addEventListener('input', () => {
    count.valueAsNumber = sizes[slider.valueAsNumber];
    deal();
  });
  count.addEventListener('input', deal);
  count.addEventListener('keydown', ({ key }) => key === 'Enter' && start.click());
  deal();
  const heading = el('label', { class: 'size' }, count, 'points');
  return el('section', { class: 'card new-puzzle' }, picture, heading, record, slider, start);
}

function gameRow(rules: TangleModule, id: string): HTMLElement | undefined {
  const saved = openGame(rules, id);
  if (!saved) {
    return undefined;
  }
  const { game, seconds, won } = saved;
  const { crossings, moves } = game.status();
  const row = shelfRow({
    address: `#/classic/${id}`,
    picture: sketch(game),
    title: game.title(),
    detail: won ? counted(moves, 'move') : `${counted(crossings, 'crossing')} left, ${clockTime(seconds)}`,
    discard: () => discardGame(id),
  });
  game.delete();
  return row;
}

/** The choice of a size, the games that are under way, and the last that were won. */
export function showMenu(root: HTMLElement, rules: TangleModule): void {
  const games = newestGames();
  const shelf = (title: string, won: boolean): HTMLElement[] => {
    const rows = games.flatMap((game) => (game.won === won && gameRow(rules, game.id)) || []);
    const list = el('ul', { class: 'shelf', 'aria-label': title }, ...rows);
    return rows.length > 0 ? [el('h2', { class: 'faint' }, title), list] : [];
  };

  root.append(
    topBar('Classic'),
    el(
      'div',
      { class: 'page' },
      newPuzzleCard(rules),
      ...shelf('Under way', false),
      el('div', { class: 'row' }, el('a', { class: 'button', href: '#/import' }, 'Import a graph')),
      ...shelf('Untangled', true),
    ),
  );
}
