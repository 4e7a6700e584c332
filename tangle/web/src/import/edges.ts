// An edge list, shown by its names before it is played, with switches for how its table is read.
import type { EdgeList, Separator, TableChoices, TangleModule } from 'tangle-rules';
import { choice } from '../shell/controls';
import { el, type Child } from '../shell/dom';
import { causeOf } from '../shell/failure';
import { counted } from '../shell/words';
import { graphOffer, refusal } from './offers';

/** More than any puzzle has. A longer list repeats itself, or is refused. */
const mostEdgesShown = 600;

const separators: Record<Separator, string> = {
  comma: 'Commas',
  semicolon: 'Semicolons',
  tab: 'Tabs',
  bar: 'Bars',
  space: 'Spaces',
  dash: 'Dashes or arrows',
};

function menu(
  label: string,
  options: Record<string, string>,
  chosen: string,
  onChange: (value: string) => void,
): HTMLElement {
  const items = Object.entries(options).map(([value, name]) =>
    el('option', { value, selected: value === chosen }, name),
  );
  const select: HTMLSelectElement = el(
    'select',
    { name: label, onchange: () => onChange(select.value) },
    ...items,
  );
  return el('label', { class: 'menu' }, el('span', { class: 'faint' }, label), select);
}

function columnMenus(
  firstRow: string[],
  [from, to]: [number, number],
  choose: (change: TableChoices) => void,
): HTMLElement[] {
  const names = Object.fromEntries(
    firstRow.map((cell, column) => [column, `${column + 1}${cell && `: ${cell}`}`]),
  );

  // Choosing the other end's column swaps the two.
  return [
    menu('From column', names, String(from), (value) =>
      choose({ columns: [+value, +value === to ? from : to] }),
    ),
    menu('To column', names, String(to), (value) =>
      choose({ columns: [+value === from ? to : from, +value] }),
    ),
  ];
}

function switches({ reading, firstRow }: EdgeList, choose: (change: TableChoices) => void): Child[] {
  const { heading, columns, separator } = reading;
  return [
    heading !== undefined &&
      choice(
        'The first row is',
        { heading: 'A heading', edge: 'An edge' },
        heading ? 'heading' : 'edge',
        (value) => choose({ heading: value === 'heading' }),
      ),
    el(
      'div',
      { class: 'menus' },
      ...(columns && firstRow.length > 2 ? columnMenus(firstRow, columns, choose) : []),
      separator &&
        menu('Separated by', separators, separator, (value) => choose({ separator: value as Separator })),
    ),
  ];
}

function namedEdges({ edges, reading, firstRow }: EdgeList): HTMLElement {
  const rows = edges
    .slice(0, mostEdgesShown)
    .map((ends) => el('tr', {}, ...ends.map((name) => el('td', {}, name))));
  const more = edges.length - rows.length;
  const heads = reading.heading
    ? reading.columns?.map((column) => el('th', {}, firstRow[column]))
    : undefined;
  return el(
    'div',
    { class: 'edges', tabindex: 0, role: 'region', 'aria-label': 'Edges' },
    el('table', {}, heads && el('thead', {}, el('tr', {}, ...heads)), el('tbody', {}, ...rows)),
    more > 0 && el('p', { class: 'faint' }, `and ${more} more`),
  );
}

/** Nothing if the text is no edge list. Throws if it is one that cannot be cut into rows. */
export function edgesOffer(
  rules: TangleModule,
  bytes: string | Uint8Array,
  source: string,
): HTMLElement | undefined {
  const first = rules.readEdges(bytes, source, {});
  if (!first) {
    return undefined;
  }
  const reading = el('section', { class: 'card stack reading' });
  const trouble = el('div', { hidden: true });
  const offer = el('div');
  let chosen: TableChoices = {};

  // A refusal stands above the edges, where it is seen at once, and the ways to play below them.
  function conclude({ graph, refusal: cause }: Pick<EdgeList, 'graph' | 'refusal'>): void {
    trouble.hidden = !cause;
    trouble.replaceChildren(cause ? refusal(cause) : '');
    offer.replaceChildren(graph ? graphOffer(rules, graph) : '');
  }

  function show(list: EdgeList): void {
    reading.replaceChildren(
      el('h3', {}, `${counted(list.edges.length, 'edge')} found`),
      ...list.doubts.map((doubt) => el('p', { class: 'doubt' }, `Tangle cannot tell ${doubt}. Check below.`)),
      namedEdges(list),
      ...switches(list, choose).filter((control) => control instanceof Node),
    );
    conclude(list);
  }

  function choose(change: TableChoices): void {
    // Another separator makes other columns.
    chosen = change.separator ? change : { ...chosen, ...change };
    const name = document.activeElement?.getAttribute('name');
    try {
      show(rules.readEdges(bytes, source, chosen)!);
    } catch (error) {
      conclude({ refusal: causeOf(error) });
    }

    // The switches are made anew, and the one in use keeps the focus.
    const controls = [...reading.querySelectorAll<HTMLElement>('select, input:checked')];
    controls.find((control) => control.getAttribute('name') === name)?.focus();
  }

  show(first);
  return el('div', { class: 'stack' }, trouble, reading, offer);
}
