import type { OnProgress } from 'tangle-rules';
import { button } from '../shell/controls';
import { openDialog } from '../shell/dialog';
import { el, setText } from '../shell/dom';
import { causeOf } from '../shell/failure';

export interface Watch {
  signal: AbortSignal;
  onProgress: OnProgress;
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * Shows the bots' progress in a dialog while they work, and what went wrong if they fail. Closing it
 * stops them. Resolves to their answer, or to undefined if there is none.
 */
export async function whileWaiting<Answer>(
  title: string,
  work: (watch: Watch) => Promise<Answer>,
): Promise<Answer | undefined> {
  const stop = new AbortController();
  const stage = el('p', { role: 'status' }, 'Starting');
  const bar = el('progress', { 'aria-label': title });
  bar.style.width = '100%';
  const cancel = button('Cancel', () => dialog.close());
  const dialog = openDialog(title, stage, bar, el('div', { class: 'row' }, cancel));
  dialog.addEventListener('close', () => stop.abort());

  const onProgress: OnProgress = (name, done) => {
    setText(stage, capitalised(name));
    bar.value = done;
  };

  try {
    const answer = await work({ signal: stop.signal, onProgress });
    dialog.close();
    return answer;
  } catch (failure) {
    stage.replaceWith(el('p', { role: 'alert' }, capitalised(causeOf(failure).replace(/\.?$/, '.'))));
    bar.remove();
    setText(cancel, 'OK');
    return undefined;
  }
}
