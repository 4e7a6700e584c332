import type { Game, Hold, LevelInfo, Move, NodeKind } from 'tangle-rules';
import { Store } from '../shell/storage';
import { inSteps, numbered } from './steps';

/** One new thing, shown where it is first met: a few words, and the moves or the nodes that it is about. */
interface Topic {
  name: string;
  words: string;
  moves: Move[];
  nodes: number[];
}

/** A lesson shows what leads up to its moves, unless that would make it longer than this many steps. */
const mostSteps = 4;

const learned = new Store<true>({ name: 'learned', version: 1, parse: () => true });

/** The first topic that this level can teach and that the player has not had. */
function topicFor(
  info: LevelInfo,
  solution: Move[],
  uncoiling: Move | null,
  parting: Move | null,
): Topic | undefined {
  const first: Move | undefined = solution[0];
  const shakes = solution.filter((move) => move.shake).slice(0, 1);
  const pulls = solution.filter((move) => move.hold.span >= 0 && !move.shake);
  const throughRing = pulls.filter(({ hold }) => {
    const { from, to } = info.spans[hold.span];
    return [from, to].some((end) => info.nodes[end].kind === 'ring');
  });
  const about = (kind: NodeKind, words: string, moves: Move[] = []): Topic | false => {
    const nodes = info.nodes.flatMap((node, i) => (node.kind === kind ? [i] : []));
    return nodes.length > 0 && { name: kind, words, moves, nodes };
  };
  const doing = (name: string, words: string, moves: Move[]): Topic | false =>
    moves.length > 0 && { name, words, moves, nodes: [] };

  const topics = [
    doing('pin', 'Drag the pins until no ropes cross.', first?.hold.node >= 0 ? [first] : []),
    doing('coil', 'Coils! Take this rope and shake it.', uncoiling ? [uncoiling] : []),
    doing('clasp', 'Two coils hold each other. Shake the rope that joins them.', parting ? [parting] : []),
    about('ring', 'Rope runs through a ring. Pull slack across.', throughRing.slice(0, mostSteps)),
    about('peg', 'Rope hangs on a peg, and never jumps it.', pulls.slice(0, 1)),
    doing('shake', 'Snagged? Take the rope and shake it.', uncoiling ? [] : shakes),
    about('bead', 'A bead hangs free.'),
    about('anchor', 'Iron anchors stay put.'),
    doing('rope', 'You can pull the rope itself.', pulls.slice(0, 1)),
  ];
  return topics.find((topic): topic is Topic => Boolean(topic && !learned.read(topic.name)));
}

/** Leads the player through a topic's moves, for as long as they follow. */
export class Lesson {
  private steps: Move[][];
  private readonly total: number;

  private constructor(
    private readonly topic: Topic,
    solution: Move[],
  ) {
    const all = inSteps(solution);
    const upToLast = all.slice(0, all.findLastIndex((step) => this.isAboutTopic(step)) + 1);
    this.steps = upToLast.length <= mostSteps ? upToLast : all.filter((step) => this.isAboutTopic(step));
    this.total = this.steps.length;
  }

  /** A knot that comes without a solution can still teach how to shake off its coils. */
  static on(game: Game): Lesson | undefined {
    const shake = game.coilShake(false);
    const parting = game.coilShake(true);
    const recorded = game.solution();
    const solution = shake && !recorded[0]?.shake ? [shake] : recorded;
    const topic = topicFor(game.info(), solution, shake, parting);
    return topic && new Lesson(topic, ['coil', 'clasp'].includes(topic.name) ? topic.moves : solution);
  }

  /** What to say and show now. */
  get present(): { words: string; moves: Move[]; nodes: number[] } {
    const [moves = []] = this.steps;
    const leadsUp = moves.length > 0 && !this.isAboutTopic(moves);
    const words = numbered(leadsUp ? 'First, move this.' : this.topic.words, this.steps.length, this.total);
    return { words, moves, nodes: leadsUp ? [] : this.topic.nodes };
  }

  /** The player has moved `hold`. Returns whether that was the step shown, and another follows it. */
  goOn({ node, span }: Hold): boolean {
    const [shown = [], ...rest] = this.steps;
    this.steps = shown.some(({ hold }) => hold.node === node && hold.span === span) ? rest : [];
    return this.steps.length > 0;
  }

  /** A lesson is learned by winning the level that showed it. */
  markLearned(): void {
    learned.write(true, this.topic.name);
  }

  private isAboutTopic(step: Move[]): boolean {
    return step.some((move) => this.topic.moves.includes(move));
  }
}
