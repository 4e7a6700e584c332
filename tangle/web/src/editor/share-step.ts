import { thumbnail } from '../draw/thumbnail';
import { BoardView } from '../draw/view';
import { whileWaiting } from '../rules/waiting';
import { button } from '../shell/controls';
import { el } from '../shell/dom';
import { downloadText } from '../shell/files';
import { go } from '../shell/router';
import { onSettingsChange } from '../shell/settings';
import { shareText } from '../shell/share';
import { counted } from '../shell/words';
import type { Bench } from './drafts';
import { finding, testLevel, verdictFindings, type Verdict } from './findings';
import { addressOf } from './frame';
import { paintPicture } from './picture';
import { linkTo } from './shared';

/** Characters. Even at four bytes each, they fit the format's 400. */
const longestTitle = 60;

/** Why the draft is not yet a puzzle, or "". */
export function hindrance(bench: Bench): string {
  return (
    bench.state.obstacle || (bench.startCrossings() > 0 ? '' : 'It would start solved. Tangle it first.')
  );
}

function fileName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['level'];
  return `${words.join('-')}.json`;
}

/** The last step: a title, proof that it can be solved, and the ways to hand it on. */
export function shareStep(bench: Bench, signal: AbortSignal): HTMLElement[] {
  const title: HTMLInputElement = el('input', {
    type: 'text',
    maxlength: longestTitle,
    placeholder: 'Untitled',
    oninput: () => bench.preview((draft) => draft.setTitle(title.value)),
    onchange: () => bench.commit(),
  });
  const picture = el('div', { class: 'portrait' });
  const view = new BoardView(paint, signal);
  const findings = el('ul', { class: 'findings', 'aria-live': 'polite' });
  const needPuzzle = [
    button('Playtest', () => go(addressOf(bench, 'play')), { icon: 'play' }),
    button('Ask the bots', () => void check(), { icon: 'check' }),
    button('Share a link', () => void shareText(linkTo(bench.rules, bench.level)), {
      primary: true,
      icon: 'share',
    }),
  ];
  const save = button('Save a file', () => downloadText(fileName(bench.state.info.title), bench.level), {
    icon: 'download',
  });
  let verdict: Verdict | undefined;
  let why = '';
  let shownPlay = '';

  async function check(): Promise<void> {
    bench.commit();
    const tested = bench.level;
    const answer = await whileWaiting('Testing the level', (watch) => testLevel(tested, watch));
    // Another tab may have changed the draft meanwhile.
    if (answer && bench.level === tested) {
      bench.commit((draft) => draft.replace(answer.review.level));
      verdict = answer;
      show();
    }
  }

  function paint(): void {
    paintPicture(view.begin(), bench.state);
  }

  function show(): void {
    const { info, solutionMoves, play } = bench.state;
    if (play !== shownPlay) {
      shownPlay = play;
      verdict = undefined;
      why = hindrance(bench);
    }
    if (title.value.trim() !== info.title) {
      title.value = info.title;
    }

    const solution =
      solutionMoves > 0
        ? finding(true, `A solution of ${counted(solutionMoves, 'move')} is recorded.`)
        : finding(false, 'No solution is recorded. Win a playtest, or ask the bots.');
    findings.replaceChildren(
      why ? finding(false, why) : solution,
      ...(verdict ? verdictFindings(verdict) : []),
    );
    picture.replaceChildren(thumbnail(info));
    paint();
    needPuzzle.forEach((control) => (control.disabled = Boolean(why)));
  }

  bench.onChange(show, signal);
  bench.onSettle(() => bench.commit(), signal);
  onSettingsChange(paint, signal);
  show();

  const [play, bots, share] = needPuzzle;
  return [
    view.element,
    el(
      'div',
      { class: 'page' },
      el(
        'section',
        { class: 'card naming' },
        picture,
        el('label', {}, el('span', { class: 'faint' }, 'Title'), title),
      ),
      el('section', { class: 'card proof' }, findings, el('div', { class: 'row even' }, play, bots)),
      el('div', { class: 'row even' }, share, save),
      el('p', { class: 'faint' }, 'The link holds the whole level.'),
    ),
  ];
}
