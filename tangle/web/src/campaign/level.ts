import { playLevel } from '../play/play';
import { go, type Visit } from '../shell/router';
import { loadCampaign } from './levels';
import { nextUnsolved, recordSolve } from './progress';

export async function levelScreen(visit: Visit): Promise<void> {
  const levels = await loadCampaign();
  const level = levels.find(({ id }) => id === visit.path[0]);
  if (!level) {
    throw new Error('There is no level of that name.');
  }

  const onward = (): void => {
    const next = nextUnsolved(levels, level.number);
    go(next ? `#/level/${next.id}` : '#/levels', { replace: true });
  };

  await playLevel(visit, {
    level: level.text,
    heading: `Level ${level.number}`,
    saveId: `level/${level.id}`,
    back: `#/levels/${level.id}`,
    teach: true,
    par: level.par,
    onWin: (result) => recordSolve(level.id, result),
    next: { label: 'Next', run: onward },
  });
}
