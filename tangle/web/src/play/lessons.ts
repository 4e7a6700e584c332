import type { LevelInfo, Move, NodeKind } from 'tangle-rules';
import { Store } from '../shell/storage';

/** One new thing, shown where it is first met: a few words, and a move or the nodes that it is about. */
export interface Lesson {
  name: string;
  words: string;
  move?: Move;
  nodes: number[];
}

const learned = new Store<true>({ name: 'learned', version: 1, parse: () => true });

const hardware: [NodeKind, string][] = [
  ['ring', 'Rope runs through a ring. Pull slack across.'],
  ['peg', 'Rope hangs on a peg, and never jumps it.'],
  ['bead', 'A bead hangs free.'],
  ['anchor', 'Iron anchors stay put.'],
];

/** The first lesson that this level can teach and that the player has not had. */
export function lessonFor(info: LevelInfo, solution: Move[]): Lesson | undefined {
  const first: Move | undefined = solution[0];
  const shake = solution.find((move) => move.shake);
  const pull = solution.find((move) => move.hold.span >= 0);
  const nodesOf = (kind: NodeKind): number[] =>
    info.nodes.flatMap((node, i) => (node.kind === kind ? [i] : []));

  const lessons: (Lesson | false | undefined)[] = [
    first?.hold.node >= 0 && {
      name: 'pin',
      words: 'Drag the pins until no ropes cross.',
      move: first,
      nodes: [],
    },
    pull && !pull.shake && { name: 'rope', words: 'You can pull the rope itself.', move: pull, nodes: [] },
    shake && { name: 'shake', words: 'Snagged? Take the rope and shake it.', move: shake, nodes: [] },
    ...hardware.map(
      ([kind, words]) => nodesOf(kind).length > 0 && { name: kind, words, nodes: nodesOf(kind) },
    ),
  ];
  return lessons.find((lesson): lesson is Lesson => Boolean(lesson && !learned.read(lesson.name)));
}

/** A lesson is learned by winning the level that showed it. */
export function markLearned(lesson: Lesson): void {
  learned.write(true, lesson.name);
}
