import './map.css';
import type { TangleModule } from 'tangle-rules';
import { scatter } from '../draw/geometry';
import { scribble } from '../draw/scribble';
import { thumbnail } from '../draw/thumbnail';
import { loadRules } from '../rules/module';
import { iconButton, topBar } from '../shell/controls';
import { el, svg } from '../shell/dom';
import { bestInWords } from '../shell/records';
import { go, type Visit } from '../shell/router';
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

function card(rules: TangleModule, level: CampaignLevel, isNext: boolean): HTMLElement {
  const best = solved.read(level.id);
  const info = best && rules.levelInfo(level.text);
  const starred = (best?.unaided ?? Infinity) <= level.par;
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
  const record = best && el('small', {}, bestInWords(best));
  const remix = iconButton('pencil', `Remix level ${level.number}`, () => go(`#/editor/remix/${level.id}`));
  return el('li', {}, swag(), link, info && el('span', {}, info.title), record, remix);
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
