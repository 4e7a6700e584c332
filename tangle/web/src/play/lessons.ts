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

/** The first lesson that this level can teach and that the player has not had. */
export function lessonFor(info: LevelInfo, solution: Move[]): Lesson | undefined {
  const first: Move | undefined = solution[0];
  const shake = solution.find((move) => move.shake);
  const pulls = solution.filter((move) => move.hold.span >= 0 && !move.shake);
  const [pull] = pulls;
  const throughRing = pulls.find(({ hold }) => {
    const { from, to } = info.spans[hold.span];
    return [from, to].some((end) => info.nodes[end].kind === 'ring');
  });
  const about = (kind: NodeKind, words: string, move?: Move): Lesson | false => {
    const nodes = info.nodes.flatMap((node, i) => (node.kind === kind ? [i] : []));
    return nodes.length > 0 && { name: kind, words, move, nodes };
  };

  const lessons: (Lesson | false | undefined)[] = [
    first?.hold.node >= 0 && {
      name: 'pin',
      words: 'Drag the pins until no ropes cross.',
      move: first,
      nodes: [],
    },
    about('ring', 'Rope runs through a ring. Pull slack across.', throughRing),
    about('peg', 'Rope hangs on a peg, and never jumps it.', pull),
    shake && { name: 'shake', words: 'Snagged? Take the rope and shake it.', move: shake, nodes: [] },
    about('bead', 'A bead hangs free.'),
    about('anchor', 'Iron anchors stay put.'),
    pull && { name: 'rope', words: 'You can pull the rope itself.', move: pull, nodes: [] },
  ];
  return lessons.find((lesson): lesson is Lesson => Boolean(lesson && !learned.read(lesson.name)));
}

/** A lesson is learned by winning the level that showed it. */
export function markLearned(lesson: Lesson): void {
  learned.write(true, lesson.name);
}
