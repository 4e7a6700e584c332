import { button } from '../shell/controls';
import { el } from '../shell/dom';

export interface Note {
  words: string;
  action?: { label: string; run(): void };
}

/** When several have something to say, the first of these is heard. */
const speakers = ['choice', 'hint', 'lesson', 'lock', 'remark'] as const;
type Speaker = (typeof speakers)[number];

/** The one line of words beside the board, with at most one button. */
export class Notice {
  readonly element = el('div', { class: 'notice', role: 'status' });

  private readonly notes = new Map<Speaker, Note | null>();
  private shown = '';

  set(speaker: Speaker, note: Note | null): void {
    if (!note && !this.notes.get(speaker)) {
      return;
    }
    this.notes.set(speaker, note);
    const heard = this.heard();
    const wording = heard ? `${heard.words}|${heard.action?.label}` : '';
    if (wording === this.shown) {
      return;
    }

    this.shown = wording;
    const action =
      heard?.action && button(heard.action.label, () => this.heard()?.action?.run(), { primary: true });
    this.element.replaceChildren(...(heard ? [el('div', {}, el('p', {}, heard.words), action)] : []));
  }

  private heard(): Note | undefined {
    return speakers.map((speaker) => this.notes.get(speaker)).find((note) => note) ?? undefined;
  }
}
