import { iconButton } from '../shell/controls';
import { el } from '../shell/dom';
import { dayOf, inWords, partsOf, today } from './dates';
import { dailyResults } from './results';

function dayCell(day: string): HTMLElement {
  const number = String(partsOf(day).date);
  const result = dailyResults.read(day);
  if (day > today() && !result) {
    return el('span', { class: 'day' }, number);
  }

  const state = !result ? '' : result.onTheDay ? 'solved' : 'solved later';
  return el(
    'a',
    {
      class: `day ${state}`,
      href: `#/daily/${day}`,
      'aria-current': day === today() && 'date',
      'aria-label': inWords(day, { day: 'numeric', month: 'long' }) + (state && `, ${state}`),
    },
    number,
  );
}

/** A month of days, each a link to its knot, with a way to the months before. */
export function calendar(): HTMLElement {
  const element = el('section', { class: 'card calendar' });
  const now = partsOf(today());

  function show(month: number): void {
    const first = dayOf(now.year, month, 1);
    const length = partsOf(dayOf(now.year, month + 1, 0)).date;
    const days = Array.from({ length }, (_, i) => dayCell(dayOf(now.year, month, i + 1)));
    days[0].style.gridColumnStart = String(partsOf(first).weekday || 7);

    const turnTo = (other: number, button: number) => (): void => {
      show(other);
      element.querySelectorAll('button')[button].focus();
    };
    const later = iconButton('next', 'Later month', turnTo(month + 1, 1));
    later.disabled = month >= now.month;

    element.replaceChildren(
      el(
        'header',
        {},
        iconButton('back', 'Earlier month', turnTo(month - 1, 0)),
        el('h2', {}, inWords(first, { month: 'long', year: 'numeric' })),
        later,
      ),
      el(
        'div',
        { class: 'week faint', 'aria-hidden': 'true' },
        ...[...'MTWTFSS'].map((day) => el('span', {}, day)),
      ),
      el('div', { class: 'week' }, ...days),
    );
  }

  show(now.month);
  return element;
}
