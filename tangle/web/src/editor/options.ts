import type { NodeKind } from 'tangle-rules';
import { paintNode } from '../draw/hardware';
import { el, setText, type Child } from '../shell/dom';

const pieces: Record<NodeKind, string> = {
  pin: 'Pin',
  anchor: 'Anchor',
  peg: 'Peg',
  ring: 'Ring',
  bead: 'Bead',
};

const colours = {
  Red: '#e4572e',
  Yellow: '#f2b01e',
  Green: '#2eaa62',
  Blue: '#2e86de',
  Violet: '#9b5de5',
  Pink: '#f15bb5',
  Brown: '#a9683a',
  Black: '#33271f',
};

function option(
  group: string,
  name: string,
  checked: boolean,
  onchange: () => void,
  ...face: Child[]
): HTMLElement {
  const input = el('input', { type: 'radio', name: group, 'aria-label': name, checked, onchange });
  return el('label', { title: name }, input, el('span', {}, ...face));
}

function group(name: string, options: HTMLElement[]): HTMLElement {
  return el(
    'div',
    { class: `picker ${name.toLowerCase()}`, role: 'radiogroup', 'aria-label': name },
    ...options,
  );
}

function portrait(kind: NodeKind): HTMLCanvasElement {
  const size = 96;
  const canvas = el('canvas', { width: size, height: size });
  paintNode(canvas.getContext('2d')!, kind, { x: size / 2, y: size / 2 }, size / 3);
  return canvas;
}

export function pieceChoice(chosen: NodeKind, onChange: (kind: NodeKind) => void): HTMLElement {
  const kinds = Object.keys(pieces) as NodeKind[];
  return group(
    'Pieces',
    kinds.map((kind) =>
      option('piece', pieces[kind], kind === chosen, () => onChange(kind), portrait(kind), pieces[kind]),
    ),
  );
}

export function swatches(): { element: HTMLElement; colour(): string } {
  let chosen = colours.Yellow;
  const options = Object.entries(colours).map(([name, colour]) => {
    const dot = el('i');
    dot.style.background = colour;
    return option('colour', name, colour === chosen, () => (chosen = colour), dot);
  });
  return { element: group('Colours', options), colour: () => chosen };
}

/** Slack is how many times longer a rope is than it is drawn. */
export function slackSlider(on: { slide(slack: number): void; letGo(): void }): {
  element: HTMLElement;
  show(name: string, slack: number): void;
} {
  const label = el('span');
  const value = el('output');
  const input: HTMLInputElement = el('input', {
    type: 'range',
    min: 1.05,
    max: 2,
    step: 0.05,
    'aria-label': 'Slack',
    oninput: () => on.slide(input.valueAsNumber),
    onchange: on.letGo,
  });

  function show(name: string, slack: number): void {
    setText(label, name);
    setText(value, `+${Math.round(100 * (slack - 1))}%`);
    input.valueAsNumber = slack;
  }
  return { element: el('div', { class: 'slack' }, label, input, value), show };
}
