import '../tabletop/tabletop.css';
import './editor.css';
import { playLevel } from '../play/play';
import { loadRules } from '../rules/module';
import { go, type Visit } from '../shell/router';
import { toast } from '../shell/toast';
import { counted } from '../shell/words';
import { Bench } from './drafts';

import { addressOf, frame, type Step } from './frame';
import { showScreening } from './screening';
import { hindrance, shareStep } from './share-step';
import { remix, showShelf } from './shelf';
import { tangleStep } from './tangle-step';
import { drawStep, paintStep } from './workspace';

const steps: Record<Step, (bench: Bench, signal: AbortSignal) => HTMLElement[]> = {
  draw: drawStep,
  paint: paintStep,
  tangle: tangleStep,
  share: shareStep,
};

async function playtest(visit: Visit, bench: Bench): Promise<void> {
  const why = hindrance(bench);
  if (why) {
    toast(why.words);
    go(addressOf(bench, bench.state.obstacle ? 'draw' : 'tangle'), { replace: true });
    return;
  }

  let played = bench.level;
  await playLevel(visit, {
    level: played,
    back: addressOf(bench, 'tangle'),
    next: { label: 'Share', run: () => go(addressOf(bench, 'share')) },
    onWin(result) {
      // If another tab has changed the draft meanwhile, this solves an older level.
      if (bench.level === played && result.moves > 0) {
        bench.commit((draft) => draft.replace(result.level));
        played = bench.level;
        toast(`Your solution of ${counted(result.moves, 'move')} is recorded.`);
      }
    },
  });
}

/**
 * `#/editor` lists the drafts, and `#/editor/remix/<level>` begins one from the campaign. `#/editor/<id>/`
 * works on one: it is followed by a step, or by `play`, `watch` or `reveal`.
 */
export async function editorScreen(visit: Visit): Promise<void> {
  const { root, path, signal } = visit;
  const rules = await loadRules();
  if (signal.aborted) {
    return;
  }
  if (!path[0]) {
    showShelf(root, rules);
    return;
  }

  if (path[0] === 'remix') {
    await remix(path[1], signal);
    return;
  }

  const bench = Bench.open(rules, path[0], signal);
  if (path[1] === 'play') {
    await playtest(visit, bench);
  } else if (path[1] === 'watch' || path[1] === 'reveal') {
    const back = addressOf(bench, path[2] === 'paint' ? 'paint' : 'share');
    showScreening(visit, bench, { withSolution: path[1] === 'watch', back });
  } else {
    const step = Object.hasOwn(steps, path[1]) ? (path[1] as Step) : 'draw';
    root.classList.add('editor-screen');
    root.append(frame(bench, step, steps[step](bench, signal), signal));
  }
}
