import type { Hint, Move } from 'tangle-rules';
import { askBots } from '../rules/bots';
import { causeOf } from '../shell/failure';
import { counted } from '../shell/words';
import type { Hands } from './hands';
import type { Note, Notice } from '../tabletop/notice';
import type { Scene } from './scene';
import type { Sitting } from './sitting';
import { inSteps, numbered } from './steps';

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

function reasonFor({ next, purpose, cleared }: Extract<Hint, { kind: 'move' }>): string {
  const [{ hold, shake }] = next;
  const how =
    next.length > 1
      ? 'Two fingers: hold one, move the next'
      : shake
        ? 'Shake it there'
        : hold.node >= 0
          ? 'Carry it there'
          : 'Pull the rope there';
  const why = {
    uncoil: `${shake ? 'throw off' : 'pull out'} ${counted(cleared, 'coil')}`,
    part: 'part the two coils that hold each other',
    clear: `clear ${counted(cleared, 'crossing')}`,
    slack: 'draw slack through the ring',
    room: shake ? 'loosen the snag' : 'make room for what follows',
  };
  return `${how}, to ${why[purpose]}.`;
}

/** The same for two hints that ask for the same thing. */
function gistOf(hint: Hint): string {
  return JSON.stringify(
    hint.kind === 'move' ? hint.next.map(({ hold, path }) => [hold.node, hold.span, path]) : hint,
  );
}

/** Asks the solver for a way on from the board as it lies, and shows it until a move has been made. */
export class Hints {
  private asking: AbortController | null = null;
  private lastLine: Move[] = [];
  private lastGist = '';
  /** The steps that the line had when it was first found. */
  private total = 0;
  /** The hint for the board as it lies, which is shown again if the player asks again. */
  private present: Hint | undefined;

  constructor(private readonly table: Advised) {}

  /** Call it when the board has changed. */
  withdraw(): void {
    this.stopThinking();
    this.present = undefined;
    this.table.notice.set('hint', null);
  }

  stopThinking(): void {
    if (this.asking) {
      this.asking.abort();
      this.asking = null;
      this.table.notice.set('hint', null);
    }
  }

  async ask(): Promise<void> {
    const { sitting, notice, hands } = this.table;
    if (!hands.enabled || hands.busy || sitting.game.status().playing) {
      return;
    }
    const known = this.present;
    hands.choose(null);
    this.table.clearAdvice();
    const { signal } = (this.asking = new AbortController());
    notice.set('hint', { words: 'Thinking…', action: { label: 'Never mind', run: () => this.withdraw() } });

    try {
      const hint =
        known ?? (await askBots('hint', [sitting.level, sitting.game.save(), this.lastLine], { signal }));
      this.asking = null;
      this.accept(hint);
      notice.set('hint', this.show(hint));
      this.table.wake();
    } catch (error) {
      if (!signal.aborted) {
        notice.set('hint', { words: `No hint: ${causeOf(error)}` });
      }
    }
  }

  private accept(hint: Hint): void {
    const { sitting } = this.table;
    const line = hint.kind === 'move' ? hint.line : [];
    const left = inSteps(line).length;
    if (left > inSteps(this.lastLine).length) {
      this.total = left;
    }
    if (hint.kind !== 'wait' && (gistOf(hint) !== this.lastGist || sitting.hints === 0)) {
      sitting.hints += 1;
      sitting.changed();
    }
    this.present = hint;
    this.lastLine = line;
    this.lastGist = gistOf(hint);
  }

  private show(hint: Hint): Note {
    const { table } = this;
    switch (hint.kind) {
      case 'move':
        table.scene.demonstrate(hint.next);
        return {
          words: numbered(reasonFor(hint), inSteps(hint.line).length, this.total),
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
