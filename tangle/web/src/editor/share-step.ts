import type { Finding } from 'tangle-rules';
import { thumbnail } from '../draw/thumbnail';
import { BoardView } from '../draw/view';
import { askBots } from '../rules/bots';
import { whileWaiting } from '../rules/waiting';
import { button } from '../shell/controls';
import { el } from '../shell/dom';
import { downloadText } from '../shell/files';
import { go } from '../shell/router';
import { onSettingsChange } from '../shell/settings';
import { shareText } from '../shell/share';
import { counted } from '../shell/words';
import type { Bench } from './drafts';
import { findingRow, plainFinding } from './findings';
import { addressOf } from './frame';
import { paintPicture } from './picture';
import { isKnownToWin } from './proof';
import { linkTo } from './shared';

/** Characters. Even at four bytes each, they fit the format's 400. */
const longestTitle = 60;

/** Why the draft is not yet a puzzle. */
export function hindrance(bench: Bench): Finding | null {
  if (bench.state.obstacle) {
    return bench.state.finding;
  }
  return bench.startCrossings() > 0
    ? null
    : plainFinding('It would start solved. Tangle it first.', 'scramble');
}

/** `wins` is undefined while the solution is being played through. */
function solutionFinding(moves: number, wins: boolean | undefined): Finding {
  const unknown =
    'Until you win a playtest or ask the bots, its link says that it is not known to be winnable.';
  if (moves === 0) {
    return plainFinding(`No solution is recorded. ${unknown}`);
  }
  if (wins === false) {
    return plainFinding(`Played through, the recorded solution does not win. ${unknown}`);
  }
  const words = wins
    ? `A solution of ${counted(moves, 'move')} is recorded.`
    : 'Trying the recorded solution…';
  return plainFinding(words, '', true);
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
  const watch = button('Watch it', () => go(addressOf(bench, 'watch')), { icon: 'eye' });
  const preview = button('Preview the reveal', () => go(addressOf(bench, 'reveal')), { icon: 'eye' });
  let verdict: Finding[] = [];
  let why: Finding | null = null;
  let wins: boolean | undefined;
  let shownPlay = '';
  let tried = '';

  async function check(): Promise<void> {
    bench.commit();
    const tested = bench.level;
    const answer = await whileWaiting('Testing the level', (watch) => askBots('examine', [tested], watch));
    // Another tab may have changed the draft meanwhile.
    if (answer && bench.level === tested) {
      wins = undefined;
      tried = '';
      bench.commit((draft) => draft.replace(answer.level));
      verdict = answer.findings;
      show();
    }
  }

  async function trySolution(level: string): Promise<void> {
    tried = level;
    const answer = await isKnownToWin(level, signal);
    if (tried === level && !signal.aborted) {
      wins = answer;
      show();
    }
  }

  /** Dropping the claims is the one remedy that leaves the play, and so the verdict, as it was. */
  function stands({ remedy }: Finding): boolean {
    return remedy !== 'dropClaims' || 'claims' in JSON.parse(bench.level);
  }

  function paint(): void {
    paintPicture(view.begin(), bench.state);
  }

  function show(): void {
    const { info, solutionMoves, play } = bench.state;
    if (play !== shownPlay) {
      shownPlay = play;
      verdict = [];
      wins = undefined;
      why = hindrance(bench);
    }
    if (title.value.trim() !== info.title) {
      title.value = info.title;
    }

    if (!why && tried !== bench.level && document.activeElement !== title) {
      void trySolution(bench.level);
    }
    findings.replaceChildren(
      findingRow(bench, why ?? solutionFinding(solutionMoves, wins), !why && solutionMoves > 0 && watch),
      ...verdict.filter(stands).map((finding) => findingRow(bench, finding)),
    );
    preview.disabled = Boolean(bench.state.obstacle);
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
        el(
          'div',
          { class: 'stack' },
          el('label', {}, el('span', { class: 'faint' }, 'Title'), title),
          preview,
        ),
      ),
      el('section', { class: 'card proof' }, findings, el('div', { class: 'row even' }, play, bots)),
      el('div', { class: 'row even' }, share, save),
      el('p', { class: 'faint' }, 'The link holds the whole level.'),
    ),
  ];
}
