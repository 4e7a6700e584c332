import type { Hint, Move } from 'tangle-rules';
import { askBots } from '../rules/bots';
import { causeOf } from '../shell/failure';
import { counted } from '../shell/words';
import { Ghost } from './ghost';
import type { Hands } from './hands';
import type { Note, Notice } from '../tabletop/notice';
import type { Scene } from './scene';
import type { Sitting } from './sitting';

/** The game that is being advised. */
interface Advised {
  sitting: Sitting;
  hands: Hands;
  scene: Scene;
  notice: Notice;
  clearAdvice(): void;
  wake(): void;
  undo(steps: number): void;
  restart(): void;
}

function wordsFor(moves: Move[]): string {
  if (moves.length > 1) {
    return 'Two fingers: hold each there while you move the next.';
  }
  return moves[0].shake ? 'Carry it there, and shake.' : 'Try this.';
}

/** Asks the solver for a way on from the board as it lies, and shows it. Any move withdraws it. */
export class Hints {
  private asking: AbortController | null = null;
  private lastLine: Move[] = [];

  constructor(private readonly table: Advised) {}

  withdraw(): void {
    this.asking?.abort();
    this.asking = null;
    this.table.notice.set('hint', null);
  }

  async ask(): Promise<void> {
    const { sitting, notice, hands } = this.table;
    if (!hands.enabled || hands.busy) {
      return;
    }
    this.table.clearAdvice();
    const { signal } = (this.asking = new AbortController());
    notice.set('hint', { words: 'Thinking…', action: { label: 'Never mind', run: () => this.withdraw() } });

    try {
      const hint = await askBots('hint', [sitting.level, sitting.game.save(), this.lastLine], { signal });
      this.lastLine = hint.kind === 'move' ? hint.line : [];
      sitting.hints += 1;
      sitting.changed();
      notice.set('hint', this.show(hint));
      this.table.wake();
    } catch (error) {
      if (!signal.aborted) {
        notice.set('hint', { words: `No hint: ${causeOf(error)}` });
      }
    }
  }

  private show(hint: Hint): Note {
    const { table } = this;
    switch (hint.kind) {
      case 'move':
        table.scene.ghost = new Ghost(...hint.next);
        return {
          words: wordsFor(hint.next),
          action: { label: 'Do it', run: () => table.hands.perform(...hint.next) },
        };
      case 'undo':
        return {
          words: 'There was a way on, a little earlier.',
          action: { label: `Undo ${counted(hint.steps, 'move')}`, run: () => table.undo(hint.steps) },
        };
      case 'restart':
        return {
          words: 'This one is best begun afresh.',
          action: { label: 'Start over', run: () => table.restart() },
        };
      case 'wait':
        return { words: 'Just let it settle.' };
    }
  }
}
