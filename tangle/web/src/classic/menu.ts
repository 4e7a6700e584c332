import type { TangleModule } from 'tangle-rules';
import { randomSeed } from '../shell/chance';
import { button, topBar } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { go } from '../shell/router';
import { shelfRow } from '../shell/shelf';
import { amount, Store } from '../shell/storage';
import { clockTime, counted } from '../shell/words';
import { beginGame, bests, classicGames, fewestPoints, mostPoints, newestGames, openGame } from './saves';
import { sketch } from './sketch';

/** The slider's stops: every size while one more point still matters, and then larger steps. */
const sizes = [fewestPoints, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 125, 150, mostPoints];

const lastSize = new Store<number>({ name: 'classic-size', version: 1, parse: amount });

function newPuzzleCard(rules: TangleModule): HTMLElement {
  const stop = sizes.indexOf(lastSize.read() ?? 8);
  const slider = el('input', { type: 'range', max: sizes.length - 1, value: stop, 'aria-label': 'Points' });
  const picture = el('div', { class: 'preview' });
  const heading = el('h2');
  const record = el('p', { class: 'faint' });
  let puzzle = '';

  function deal(): void {
    const points = sizes[slider.valueAsNumber];
    const best = bests.read(String(points));
    puzzle = rules.newClassic(points, randomSeed());

    const game = new rules.Classic(puzzle);
    picture.replaceChildren(sketch(game));
    game.delete();

    slider.ariaValueText = `${points} points`;
    setText(heading, `${points} points`);
    setText(
      record,
      best
        ? `Your best: ${counted(best.moves, 'move')}, ${clockTime(best.seconds)}`
        : 'Move the points until no lines cross.',
    );
  }

  function play(): void {
    lastSize.write(sizes[slider.valueAsNumber]);
    go(beginGame(puzzle));
  }

  slider.addEventListener('input', deal);
  deal();
  const start = button('Play', play, { primary: true, icon: 'play' });
  return el('section', { class: 'card new-puzzle' }, picture, heading, record, slider, start);
}

function gameRow(rules: TangleModule, id: string): HTMLElement | undefined {
  const { game, seconds } = openGame(rules, id) ?? {};
  if (!game) {
    return undefined;
  }
  const row = shelfRow({
    address: `#/classic/${id}`,
    picture: sketch(game),
    title: game.title(),
    detail: `${counted(game.status().crossings, 'crossing')} left, ${clockTime(seconds ?? 0)}`,
    discard: () => classicGames.remove(id),
  });
  game.delete();
  return row;
}

/** The choice of a size, and the games that are under way. */
export function showMenu(root: HTMLElement, rules: TangleModule): void {
  const rows = newestGames().flatMap(({ id, underWay }) => (underWay && gameRow(rules, id)) || []);
  root.append(
    topBar('Classic'),
    el(
      'div',
      { class: 'page' },
      newPuzzleCard(rules),
      rows.length > 0 && el('ul', { class: 'shelf', 'aria-label': 'Games under way' }, ...rows),
      el('div', { class: 'row' }, el('a', { class: 'button', href: '#/import' }, 'Import a graph')),
    ),
  );
}
