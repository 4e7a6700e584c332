import './map.css';
import type { TangleModule } from 'tangle-rules';
import { scatter } from '../draw/geometry';
import { thumbnail } from '../draw/thumbnail';
import { loadRules } from '../rules/module';
import { topBar } from '../shell/controls';
import { el, svg } from '../shell/dom';
import type { Visit } from '../shell/router';
import { clockTime, counted } from '../shell/words';
import { loadCampaign, type CampaignLevel } from './levels';
import { nextUnsolved, solved } from './progress';

const chapterColours = ['#d9532f', '#23948b', '#e0a020', '#7d5fc4', '#4d9a4a', '#d65a8e', '#3b78c9'];

/** Each card hangs from its own swag of cord, and the swags join up however the rows wrap. */
function swag(): SVGElement {
  const d = 'M0 12Q28 12 50 5Q72 12 100 12';
  return svg(
    'svg',
    { class: 'swag', viewBox: '0 0 100 24', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    svg('path', { d }),
    svg('path', { d }),
  );
}

/** The knot on the back of a card that is not solved: a looping line, different for each. */
function scribble(seed: number): SVGElement {
  const points = Array.from({ length: 11 }, (_, i) => {
    const angle = i * 2.2 + scatter(seed + i / 16) * 1.1 + seed;
    const radius = 26 + 20 * scatter(seed * 3 + i / 16);
    return [50 + radius * Math.cos(angle), 62 + radius * Math.sin(angle)];
  });
  const between = (i: number): number[] => points[i].map((value, axis) => (value + points[i + 1][axis]) / 2);
  const curves = points.slice(1, -1).map((point, i) => `Q${point} ${between(i + 1)}`);
  return svg(
    'svg',
    { class: 'scribble', viewBox: '0 0 100 160', 'aria-hidden': 'true' },
    svg('path', { d: `M${between(0)}${curves.join('')}` }),
  );
}

function card(rules: TangleModule, level: CampaignLevel, isNext: boolean): HTMLElement {
  const best = solved.read(level.id);
  const info = best && rules.levelInfo(level.text);
  const starred = best && best.moves <= level.par;
  const link = el(
    'a',
    {
      href: `#/level/${level.id}`,
      class: info ? 'solved' : isNext ? 'next' : '',
      style: `--tilt: ${(scatter(level.number) - 0.5) * 5}deg`,
      'data-level': level.id,
      'aria-label': `Level ${level.number}${info ? `, ${info.title}, solved` : ''}`,
    },
    info ? thumbnail(info) : scribble(level.number),
    el('b', {}, String(level.number)),
    starred && el('i', { title: 'Solved in par' }, '★'),
  );
  const record = best && el('small', {}, `${counted(best.moves, 'move')} · ${clockTime(best.seconds)}`);
  return el('li', {}, swag(), link, info && el('span', {}, info.title), record);
}

function tally(levels: CampaignLevel[]): HTMLElement {
  return el(
    'span',
    { class: 'faint tally' },
    `${levels.filter(({ id }) => solved.read(id)).length} of ${levels.length}`,
  );
}

/** Every level is open from the start: a hard one never bars the way. */
export async function mapScreen({ root, path }: Visit): Promise<void> {
  const [levels, rules] = await Promise.all([loadCampaign(), loadRules()]);
  const next = nextUnsolved(levels);

  const chapters = [...new Set(levels.map(({ chapter }) => chapter))].map((title, index) => {
    const own = levels.filter(({ chapter }) => chapter === title);
    return el(
      'section',
      { style: `--cord: ${chapterColours[index % chapterColours.length]}` },
      el('header', {}, el('h2', {}, title || 'Knots'), tally(own)),
      el('ol', {}, ...own.map((level) => card(rules, level, level === next))),
    );
  });
  root.append(topBar('Levels', '#/', tally(levels)), el('div', { class: 'page map' }, ...chapters));

  const inView = path[0] ?? next?.id ?? '';
  root.querySelector(`[data-level="${CSS.escape(inView)}"]`)?.scrollIntoView({ block: 'center' });
}
