// Small boards with wide margins, so that no test rests on the fine detail of the physics.

import { readFileSync } from 'node:fs';

const level = (title: string, chapter: string, body: object) => ({
  format: 'tangle-level',
  version: 1,
  title,
  chapter,
  ...body,
});

/** Two ropes cross a line. Carrying the pins 0 and 1 far below it wins. */
export const gate = level('Gate', 'One', {
  nodes: {
    left: { at: [15, 140], start: [25, 30] },
    right: { at: [85, 140], start: [75, 30] },
    leftPost: { at: [30, 95] },
    rightPost: { at: [70, 95] },
    west: { kind: 'anchor', at: [8, 58] },
    east: { kind: 'anchor', at: [92, 58] },
  },
  ropes: [
    { path: ['west', 85, 'east'] },
    { path: ['left', 68, 'leftPost'] },
    { path: ['right', 68, 'rightPost'] },
  ],
  decor: [{ circle: [50, 25, 12], fill: '#0000ff' }],
  solution: [
    { node: 'left', to: [15, 140], keep: true },
    { node: 'right', to: [85, 140] },
  ],
});

/** One rope crosses a line. Carrying pin 0 far below it wins. */
export const latch = level('Latch', 'Two', {
  nodes: {
    end: { at: [20, 140], start: [45, 30] },
    post: { at: [50, 95] },
    west: { kind: 'anchor', at: [8, 58] },
    east: { kind: 'anchor', at: [92, 58] },
  },
  ropes: [{ path: ['west', 85, 'east'] }, { path: ['end', 68, 'post'] }],
  decor: [{ circle: [50, 25, 12], fill: '#0000ff' }],
  solution: [{ node: 'end', to: [20, 140] }],
});

/** Bead 0 hangs across a bar. It can be held clear, but it always swings back. */
export const pendulum = level('Pendulum', 'Two', {
  nodes: {
    bob: { kind: 'bead', at: [50, 70] },
    top: { kind: 'anchor', at: [50, 30] },
    west: { kind: 'anchor', at: [20, 55] },
    east: { kind: 'anchor', at: [54, 55] },
  },
  ropes: [{ path: ['west', 34.5, 'east'] }, { path: ['top', 40, 'bob'] }],
});

/** The rope from pin 0 can be wound round the peg. A crossing in the corner keeps the board from winning. */
export const capstan = level('Capstan', 'Two', {
  nodes: {
    end: { at: [70, 45] },
    start: { kind: 'anchor', at: [20, 50] },
    peg: { kind: 'peg', at: [50, 60] },
    a: { kind: 'anchor', at: [8, 125] },
    b: { kind: 'anchor', at: [30, 147] },
    c: { kind: 'anchor', at: [8, 147] },
    d: { kind: 'anchor', at: [30, 125] },
  },
  ropes: [{ path: ['start', 90, 'end'] }, { path: ['a', 32, 'b'] }, { path: ['c', 32, 'd'] }],
});

const anchor = (x: number, y: number) => ({ kind: 'anchor', at: [x, y] });

/** A crossing in the bottom corner, which keeps a board from winning while something else is tried. */
const lasting = {
  nodes: { nw: anchor(70, 135), se: anchor(92, 150), sw: anchor(70, 150), ne: anchor(92, 135) },
  ropes: [{ path: ['nw', 27, 'se'] }, { path: ['sw', 27, 'ne'] }],
};

/** One slack rope between pins, on an empty board. */
export const swing = level('Swing', 'Three', {
  nodes: { left: { at: [15, 30] }, right: { at: [75, 30] }, ...lasting.nodes },
  ropes: [{ path: ['left', 110, 'right'] }, ...lasting.ropes],
});

/** A board on which the rules' own tests try one thing. Its file says what. */
function sample(name: string) {
  const file = new URL(`../../rules/samples/boards/${name}.json`, import.meta.url);
  return { ...JSON.parse(readFileSync(file, 'utf8')), chapter: 'Three' };
}

const [trail, slack, drape, snag] = ['trail', 'movable-slack', 'drape', 'snag'].map(sample);
Object.assign(snag.nodes, lasting.nodes);
snag.ropes.push(...lasting.ropes);

/** Two ropes lie along each other, and two cross exactly at the middle point of each. */
export const overlap = level('Overlap', 'Three', {
  nodes: {
    a: anchor(8, 20),
    b: anchor(92, 20),
    c: anchor(8, 60),
    d: anchor(92, 120),
    e: anchor(92, 60),
    f: anchor(8, 120),
    g: { at: [20, 140] },
    h: { at: [80, 140] },
    i: anchor(18, 10),
    j: anchor(82, 10),
  },
  ropes: [
    { path: ['c', 103.4, 'd'], colour: '#ff0000' },
    { path: ['e', 103.4, 'f'], colour: '#0000ff' },
    { path: ['a', 90, 'b'] },
    { path: ['i', 85, 'j'] },
    { path: ['g', 65, 'h'] },
  ],
});

/** Ten ropes in the game's own colours, one above another. */
export const ladder = level('Ladder', 'Three', {
  nodes: {
    ...Object.fromEntries(
      Array.from({ length: 20 }, (_, i) => [`n${i}`, anchor(i % 2 ? 60 : 10, 10 + 12 * Math.floor(i / 2))]),
    ),
    ...lasting.nodes,
  },
  ropes: [
    ...Array.from({ length: 10 }, (_, i) => ({ path: [`n${2 * i}`, 51, `n${2 * i + 1}`] })),
    ...lasting.ropes,
  ],
});

const boards = { gate, latch, pendulum, capstan, swing, trail, snag, slack, drape, overlap, ladder };

export const campaign = Object.entries(boards).map(([id, level]) => ({ id, level }));
