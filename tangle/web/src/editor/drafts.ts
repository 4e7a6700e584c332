import type { Draft, DraftState, DraftView, TangleModule } from 'tangle-rules';
import { freshId } from '../shell/chance';
import { causeOf } from '../shell/failure';
import { playSound } from '../shell/sound';
import { amount, fields, Store, text } from '../shell/storage';
import { toast } from '../shell/toast';
import { Lens } from './lens';

export interface StoredDraft {
  level: string;
  editedAt: number;
  /** Discarded, and kept for a while in case that was a mistake. */
  discarded?: true;
}

export const drafts = new Store<StoredDraft>({
  name: 'draft',
  version: 1,
  parse(data) {
    const { level, editedAt, discarded } = fields(data);
    return { level: text(level), editedAt: amount(editedAt), ...(discarded === true && { discarded }) };
  },
});

/** Stores a level as a new draft, and gives its address. */
export function beginDraft(level: string): string {
  const id = freshId();
  drafts.write({ level, editedAt: Date.now() }, id);
  return `#/editor/${id}`;
}

/** The caller deletes it. A draft that the rules refuse is set aside, and an empty one given. */
export function readDraft(rules: TangleModule, id: string): Draft {
  try {
    return new rules.Draft(drafts.read(id)?.level ?? '');
  } catch {
    drafts.setAside(id);
    return new rules.Draft('');
  }
}

/** The draft being worked on. It outlives a screen, so that undo reaches back past a playtest. */
export class Bench {
  private static last: Bench | undefined;

  state: DraftState;
  readonly lens = new Lens();

  private readonly draft: Draft;
  private readonly changes = new EventTarget();
  private saved: string;

  private constructor(
    readonly rules: TangleModule,
    readonly id: string,
  ) {
    this.draft = readDraft(rules, id);
    this.state = this.draft.state();
    this.saved = this.level;
  }

  static open(rules: TangleModule, id: string, signal: AbortSignal): Bench {
    if (Bench.last?.id !== id) {
      Bench.last?.draft.delete();
      Bench.last = new Bench(rules, id);
    }
    const bench = Bench.last;
    bench.followOtherTab();
    addEventListener('storage', ({ key }) => key?.endsWith(`/${id}`) && bench.followOtherTab(), { signal });
    return bench;
  }

  get level(): string {
    return this.draft.text();
  }

  get view(): DraftView {
    return this.draft;
  }

  /** Only for a draft without an obstacle. */
  startCrossings(): number {
    const game = new this.rules.Game(this.level);
    const { crossings } = game.status();
    game.delete();
    return crossings;
  }

  onChange(listener: () => void, signal: AbortSignal): void {
    this.changes.addEventListener('change', listener, { signal });
  }

  /** `listener` commits anything that is still in a hand or in the air. */
  onSettle(listener: () => void, signal: AbortSignal): void {
    this.changes.addEventListener('settle', listener, { signal });
    addEventListener('pagehide', listener, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && listener(), { signal });
    signal.addEventListener('abort', listener);
  }

  /** Called before another tab's edit replaces the level, whose parts may then be numbered otherwise. */
  onOvertaken(listener: () => void, signal: AbortSignal): void {
    this.changes.addEventListener('overtaken', listener, { signal });
  }

  settle(): void {
    this.changes.dispatchEvent(new Event('settle'));
  }

  /** Shows an edit without keeping it. A refusal is told to the player. Returns whether it was made. */
  preview(edit: (draft: Draft) => void): boolean {
    try {
      edit(this.draft);
    } catch (refusal) {
      toast(causeOf(refusal));
      playSound('refuse');
      return false;
    }
    this.state = this.draft.state();
    this.changes.dispatchEvent(new Event('change'));
    return true;
  }

  /** Makes an edit one step in the history, and saves the draft. Without one, keeps what is shown. */
  commit(edit?: (draft: Draft) => void): boolean {
    const made = this.preview((draft) => {
      edit?.(draft);
      draft.commit();
    });
    if (made && this.level !== this.saved) {
      this.saved = this.level;
      drafts.write({ level: this.saved, editedAt: Date.now() }, this.id);
    }
    return made;
  }

  /** Another tab's edit becomes a step here too, so that neither saves over the other. */
  private followOtherTab(): void {
    const stored = drafts.read(this.id)?.level;
    if (stored && stored !== this.saved) {
      this.saved = stored;
      this.changes.dispatchEvent(new Event('overtaken'));
      this.commit((draft) => draft.replace(stored));
    }
  }
}
