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

export function option(
  group: string,
  name: string,
  checked: boolean,
  onchange: () => void,
  ...face: Child[]
): HTMLElement {
  const input = el('input', { type: 'radio', name: group, 'aria-label': name, checked, onchange });
  return el('label', { title: name }, input, el('span', {}, ...face));
}

export function group(name: string, options: HTMLElement[]): HTMLElement {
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

interface Scale {
  name: string;
  min: number;
  max: number;
  step: number;
  words(value: number): string;
}

export function slider(
  { name, min, max, step, words }: Scale,
  slide: (value: number) => void,
  letGo?: () => void,
): { element: HTMLElement; show(label: string, value: number): void } {
  const caption = el('span');
  const output = el('output');
  const input: HTMLInputElement = el('input', {
    type: 'range',
    min,
    max,
    step,
    'aria-label': name,
    oninput: () => slide(input.valueAsNumber),
    onchange: letGo,
  });

  function show(label: string, value: number): void {
    setText(caption, label);
    setText(output, words(value));
    input.valueAsNumber = value;
  }
  return { element: el('div', { class: 'slider' }, caption, input, output), show };
}
