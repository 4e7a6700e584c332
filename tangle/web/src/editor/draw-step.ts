import { FrameLoop } from '../draw/frames';
import { BoardView } from '../draw/view';
import { el, setText } from '../shell/dom';
import { onSettingsChange } from '../shell/settings';
import { tool as toolButton } from '../shell/tool';
import type { Bench } from './drafts';
import { Gestures } from './gestures';
import { paintPicture } from './picture';
import { makeTools, noMarks } from './tools';

/** The first step: the picture, its pieces, its slack and its colours. */
export function drawStep(bench: Bench, signal: AbortSignal): HTMLElement[] {
  const marks = noMarks();
  const tools = makeTools(bench, marks, showHint, signal);
  let inHand = tools.Rope;

  const frames = new FrameLoop(paint, signal);
  const view = new BoardView(refitted, signal);
  const gestures = new Gestures(
    view,
    () => inHand,
    () => frames.wake(),
  );
  const hint = el('p', { class: 'hint', role: 'status' });
  const options = el('div', { class: 'options' });
  const buttons = Object.entries(tools).map(([name, { icon }]) => toolButton(icon, name, () => take(name)));

  function paint(): boolean {
    paintPicture(view.begin(), bench.state, marks, gestures.cursor);
    return false;
  }

  function refitted(): void {
    gestures.finish();
    paint();
  }

  function showHint(): void {
    const { obstacle, info } = bench.state;
    const warning = info.nodes.length > 0 && !inHand.options ? obstacle : '';
    setText(hint, warning || inHand.hint);
    hint.classList.toggle('warning', Boolean(warning));
    frames.wake();
  }

  function take(name: string): void {
    gestures.finish();
    inHand = tools[name];
    Object.assign(marks, noMarks());
    buttons.forEach((button) => button.setAttribute('aria-pressed', String(button.textContent === name)));
    options.replaceChildren(inHand.options ?? '');
    bench.commit();
  }

  Object.assign(view.canvas, {
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'Picture. Arrow keys move a cursor, and Space uses the tool there.',
  });
  bench.onChange(showHint, signal);
  bench.onSettle(() => gestures.finish(), signal);
  onSettingsChange(() => frames.wake(), signal);
  take('Rope');

  const tray = el('div', { class: 'tray' }, hint, options);
  return [view.element, tray, el('nav', { class: 'kit', 'aria-label': 'Tools' }, ...buttons)];
}
