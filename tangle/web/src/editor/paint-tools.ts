import type { Brush, Figure, Layer, Scenery } from 'tangle-rules';
import type { Place } from '../draw/geometry';
import { thumbnail } from '../draw/thumbnail';
import { el } from '../shell/dom';
import { icon } from '../shell/icons';
import { group, option, slider } from './options';
import type { Palette } from './palette';
import { selectPaint } from './select-tool';
import { drawing, keep, previewing, type Desk, type Tool } from './tool';

const layers: Record<Layer, string> = { behind: 'Back', over: 'Middle', front: 'Front' };

const sceneries: Record<Scenery, string> = {
  plain: 'Plain',
  meadow: 'Meadow',
  sea: 'Sea',
  snow: 'Snow',
  night: 'Night',
  room: 'Room',
};

const shapes: Record<Figure | 'blob', { name: string; hint: string }> = {
  blob: { name: 'Free', hint: 'Draw round a shape, or from side to side for the ground.' },
  circle: { name: 'Circle', hint: 'Drag out a circle from its middle.' },
  oval: { name: 'Oval', hint: 'Drag out an oval from corner to corner.' },
  box: { name: 'Box', hint: 'Drag out a box from corner to corner.' },
  star: { name: 'Star', hint: 'Drag out a star from its middle.' },
  cloud: { name: 'Cloud', hint: 'Drag out a cloud from its middle.' },
};

/** A touch must be this much nearer to paint than to a piece, since paint lies everywhere. */
const paintReach = 0.35;

function layerChoice(): HTMLSelectElement {
  return el(
    'select',
    { 'aria-label': 'Layer', title: 'Back is behind the picture, and Front is over its ropes' },
    ...Object.entries(layers).map(([value, name]) =>
      el('option', { value, selected: value === 'over' }, name),
    ),
  );
}

function backdropTool({ bench }: Desk, palette: Palette): Tool {
  const choose = (scenery: Scenery): void =>
    keep(bench, (draft) => draft.setScenery(scenery, palette.colour));
  const buttons = (Object.keys(sceneries) as Scenery[]).map((scenery) => {
    const sample = new bench.rules.Draft('');
    sample.setScenery(scenery, '#ffb3c1');
    const picture = thumbnail(sample.state().info);
    sample.delete();
    const name = sceneries[scenery];
    return el(
      'button',
      { type: 'button', title: name, 'aria-label': name, onclick: () => choose(scenery) },
      picture,
    );
  });
  return {
    icon: 'scenery',
    hint: 'Choose a scene, or tap the board for a plain colour.',
    options: el('div', { class: 'sceneries' }, ...buttons),
    tap: () => choose('plain'),
  };
}

function fillTool({ bench }: Desk, palette: Palette): Tool {
  return {
    icon: 'drop',
    hint: 'Tap a shape, a rope or any paint to colour it.',
    tap: (at, reach) => keep(bench, (draft) => draft.paintAt(at, paintReach * reach, palette.colour)),
  };
}

function brushTool(desk: Desk, palette: Palette): Tool {
  let width = 1.2;
  const layer = layerChoice();
  const widths = slider(
    { name: 'Width', min: 0.4, max: 8, step: 0.2, words: (value) => value.toFixed(1) },
    (value) => {
      width = value;
      widths.show('Width', width);
    },
  );
  widths.show('Width', width);
  widths.element.append(layer);

  const brush = (): Brush => ({ colour: palette.colour, width, layer: layer.value as Layer });
  return {
    icon: 'brush',
    hint: 'Drag for a line, or tap for a dot.',
    options: widths.element,
    tap: (at) => keep(desk.bench, (draft) => draft.addLine([at], brush(), desk.aids())),
    grab(from) {
      desk.marks.paint = brush();
      return drawing(desk, from, (draft, line) => draft.addLine(line, brush(), desk.aids()));
    },
  };
}

function shapeTool(desk: Desk, palette: Palette): Tool {
  const { bench, marks, aids } = desk;
  let shape: keyof typeof shapes = 'circle';
  const layer = layerChoice();
  const choices = (Object.keys(shapes) as (typeof shape)[]).map((kind) => {
    const choose = (): void => {
      shape = kind;
      desk.refresh();
    };
    return option('shape', shapes[kind].name, kind === shape, choose, icon(kind));
  });
  const brush = (): Brush => ({ colour: palette.colour, width: 0, layer: layer.value as Layer });
  const figure = (): Figure => (shape === 'blob' ? 'circle' : shape);

  return {
    icon: 'star',
    get hint() {
      return shapes[shape].hint;
    },
    options: el('div', { class: 'strip' }, group('Shapes', choices), layer),
    tap: (at) => keep(bench, (draft) => draft.addFigure(figure(), at, at, brush(), aids())),
    grab(from) {
      marks.paint = brush();
      return shape === 'blob'
        ? drawing(desk, from, (draft, line) => draft.addShape(line, brush(), aids()))
        : previewing(bench, (draft, to) => draft.addFigure(figure(), from, to, brush(), aids()));
    },
  };
}

function eraseTool({ bench }: Desk): Tool {
  return {
    icon: 'eraser',
    hint: 'Tap any paint to erase it.',
    tap(at, reach) {
      const detail = bench.view.detailAt(at, paintReach * reach);
      if (detail >= 0) {
        keep(bench, (draft) => draft.erase({ nodes: [], details: [detail] }));
      }
    },
  };
}

/** While the palette's dropper is on, the next tap takes the colour there, whatever the tool. */
function withDropper(tool: Tool, { bench }: Desk, palette: Palette): Tool {
  const tap = (at: Place, reach: number): void =>
    palette.dropping ? palette.take(bench.view.colourAt(at, paintReach * reach)) : tool.tap(at, reach);
  return {
    ...tool,
    get hint() {
      return palette.dropping ? 'Tap the picture to take its colour.' : tool.hint;
    },
    tap,
  };
}

/** The tools of the Paint step, by name. */
export function paintTools(desk: Desk, palette: Palette): Record<string, Tool> {
  const tools = {
    Fill: fillTool(desk, palette),
    Scene: backdropTool(desk, palette),
    Brush: brushTool(desk, palette),
    Shape: shapeTool(desk, palette),
    Select: selectPaint(desk, palette, paintReach),
    Erase: eraseTool(desk),
  };
  return Object.fromEntries(
    Object.entries(tools).map(([name, tool]) => [name, withDropper(tool, desk, palette)]),
  );
}
