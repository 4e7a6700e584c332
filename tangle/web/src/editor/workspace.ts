import { FrameLoop } from '../draw/frames';
import { BoardView } from '../draw/view';
import { iconButton } from '../shell/controls';
import { el, setText } from '../shell/dom';
import type { IconName } from '../shell/icons';
import { go } from '../shell/router';
import { onSettingsChange } from '../shell/settings';
import { tool as toolButton } from '../shell/tool';
import type { Bench } from './drafts';
import { remedyButton } from './findings';
import { addressOf } from './frame';
import { Gestures } from './gestures';
import { greatestZoom } from './lens';
import { paintTools } from './paint-tools';
import { Palette } from './palette';
import { paintWorkspace } from './picture';
import { ropeTools } from './rope-tools';
import { noMarks, type Desk, type Tool } from './tool';

/** A press of Zoom in magnifies by this much. */
const zoomStep = 1.6;

/** They last from step to step, and from draft to draft. */
const switches = { snap: false, mirror: false };

interface Outfit {
  tools: Record<string, Tool>;
  /** Shown whatever the tool: under its options, and on the rail beside the board. */
  tray?: HTMLElement;
  rail?: HTMLElement;
}

/** The picture on the board, with a row of tools and the aids to drawing. */
function workspace(
  bench: Bench,
  signal: AbortSignal,
  painting: boolean,
  outfit: (desk: Desk) => Outfit,
): HTMLElement[] {
  const { lens } = bench;
  const marks = noMarks();
  const desk: Desk = { bench, marks, aids: () => ({ ...switches, zoom: lens.zoom }), refresh, signal };
  const { tools, tray, rail } = outfit(desk);
  const [firstName] = Object.keys(tools);
  let inHand = tools[firstName];

  const frames = new FrameLoop(paint, signal);
  const view = new BoardView(refitted, signal);
  const gestures = new Gestures(view, lens, { tool: () => inHand, change: refresh, callOff });
  const hint = el('p', { class: 'hint', role: 'status' });
  const remedy = el('span');
  const options = el('div', { class: 'options' });
  const buttons = Object.entries(tools).map(([name, { icon }]) => toolButton(icon, name, () => take(name)));
  const zoomIn = iconButton('plus', 'Zoom in', () => gestures.magnify(zoomStep));
  const zoomOut = iconButton('minus', 'Zoom out', () => gestures.magnify(1 / zoomStep));

  function paint(): boolean {
    paintWorkspace(view.begin(), desk, { painting, cursor: gestures.cursor });
    return false;
  }

  function refitted(): void {
    gestures.finish();
    paint();
  }

  function refresh(): void {
    const { finding, info } = bench.state;
    const warning = !painting && info.nodes.length > 0 && !gestures.dragging ? finding : null;
    setText(hint, warning?.words ?? inHand.hint);
    hint.classList.toggle('warning', Boolean(warning));
    remedy.replaceChildren((warning && remedyButton(bench, warning, dropMarks)) ?? '');
    zoomIn.disabled = lens.zoom >= greatestZoom;
    zoomOut.disabled = lens.zoom <= 1;
    frames.wake();
  }

  function dropMarks(): void {
    Object.assign(marks, noMarks());
  }

  function callOff(): void {
    Object.assign(marks, { trail: [], net: null });
    bench.preview((draft) => draft.cancel());
  }

  function settle(): void {
    gestures.finish();
    dropMarks();
    bench.commit();
  }

  function take(name: string): void {
    settle();
    inHand = tools[name];
    buttons.forEach((button) => (button.ariaPressed = String(button.textContent === name)));
    options.replaceChildren(inHand.options ?? '');
    refresh();
  }

  function aid(icon: IconName, label: string, name: keyof typeof switches): HTMLElement {
    const control = iconButton(icon, label, () => {
      switches[name] = !switches[name];
      control.ariaPressed = String(switches[name]);
      refresh();
    });
    control.ariaPressed = String(switches[name]);
    return control;
  }

  Object.assign(view.canvas, {
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'Picture. Arrow keys move a cursor, and Space uses the tool there.',
  });
  bench.onChange(refresh, signal);
  bench.onSettle(settle, signal);
  bench.onOvertaken(() => {
    gestures.callOff();
    dropMarks();
  }, signal);
  onSettingsChange(() => frames.wake(), signal);
  take(firstName);

  const aids = [zoomIn, zoomOut, aid('grid', 'Snap', 'snap'), aid('mirror', 'Mirror', 'mirror'), rail];
  return [
    view.element,
    el('div', { class: 'rail', role: 'toolbar', 'aria-label': 'Aids' }, ...aids),
    el('div', { class: 'tray' }, el('div', { class: 'advice' }, hint, remedy), options, tray),
    el('nav', { class: 'kit', 'aria-label': 'Tools' }, ...buttons),
  ];
}

/** The first step: the ropes, their pieces and their slack. */
export function drawStep(bench: Bench, signal: AbortSignal): HTMLElement[] {
  return workspace(bench, signal, false, (desk) => ({ tools: ropeTools(desk) }));
}

/** The second step: all that the player sees only on winning. */
export function paintStep(bench: Bench, signal: AbortSignal): HTMLElement[] {
  return workspace(bench, signal, true, (desk) => {
    const palette = new Palette(desk.refresh);
    const preview = iconButton('eye', 'Preview the reveal', () => go(`${addressOf(bench, 'reveal')}/paint`));
    return { tools: paintTools(desk, palette), tray: palette.element, rail: preview };
  });
}
