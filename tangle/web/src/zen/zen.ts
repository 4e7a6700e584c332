import { playLevel } from '../play/play';
import { forgetGame } from '../play/saves';
import { loadRules } from '../rules/module';
import { button, choice, topBar } from '../shell/controls';
import { el } from '../shell/dom';
import { go, type Visit } from '../shell/router';
import { chooseSize, knots, presentSize, tieKnot, type Size } from './knots';

/** A knot that the rules refuse is set aside, or it would bar the way to Zen for good. */
async function storedKnot(id: string): Promise<string | undefined> {
  const rules = await loadRules();
  const knot = knots.read(id);
  try {
    return knot && rules.levelInfo(knot) && knot;
  } catch {
    knots.setAside(id);
    return undefined;
  }
}

async function knotInPlay({ root, signal }: Visit, size: Size): Promise<string> {
  const present = await storedKnot(size);
  if (present) {
    return present;
  }

  const bar = el('progress', { 'aria-label': 'Tying a knot' });
  root.append(topBar('Zen'), el('div', { class: 'page centred' }, el('p', {}, 'Tying a knot…'), bar));
  const knot = (await storedKnot(`${size}/next`)) || (await tieKnot(size, signal));

  knots.write(knot, size);
  knots.remove(`${size}/next`);
  forgetGame(`zen/${size}`);
  return knot;
}

function tieAhead(size: Size, signal: AbortSignal): void {
  if (!knots.read(`${size}/next`)) {
    // If this fails, it is tried again, and reported, when the knot is wanted.
    tieKnot(size, signal).then(
      (knot) => knots.write(knot, `${size}/next`),
      () => undefined,
    );
  }
}

/** Knots without end, with no markers and no counters. */
export async function zenScreen(visit: Visit): Promise<void> {
  const size = presentSize();
  const another = (): void => {
    knots.remove(size);
    go('#/zen');
  };
  const resize = (other: Size): void => {
    chooseSize(other);
    go('#/zen');
  };

  await playLevel(visit, {
    level: await knotInPlay(visit, size),
    heading: 'Zen',
    saveId: `zen/${size}`,
    back: '#/',
    zen: true,
    teach: true,
    next: { label: 'Another', run: another },
    settings: () =>
      el(
        'div',
        { class: 'stack' },
        choice('Knots', { small: 'Small', medium: 'Medium', large: 'Large' }, size, resize),
        button('Another knot', another),
      ),
  });
  tieAhead(size, visit.signal);
}
