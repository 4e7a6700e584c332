import type { Finger, Hold, LevelInfo, Move, Status } from 'tangle-rules';
import { dyeSpans, paintBoard } from '../draw/board';
import type { Dye } from '../draw/dye';
import { distance, placeAt, type Place } from '../draw/geometry';
import { paintHem } from '../draw/hem';
import { isCoiled, paintSign, ringAround } from '../draw/markers';
import type { BoardView } from '../draw/view';
import { themeColour } from '../shell/theme';
import { Ghost } from './ghost';
import { fingerStride, type Hands } from './hands';
import { whereIs } from './holds';
import { Marks } from './marks';

/** A held pin is lifted towards the eye by this factor. */
const liftedSize = 1.22;

/** Board units by which a thing may lag behind its finger before a line shows that it is straining. */
const strainShown = 7;

const padlock = 'm-2.2 0h4.4v3.4h-4.4zm.9 0v-1.3a1.3 1.3 0 012.6 0v1.3';

type Thing = Pick<Hold, 'node' | 'span'>;
type Held = Thing & Place & { finger: Finger };

/** Whether any of the things is this span, or a node at its end. */
function movesSpan(things: (Thing | null)[], index: number, span: LevelInfo['spans'][number]): boolean {
  for (let i = 0; i < things.length; i++) {
    const thing = things[i];
    if (thing && (thing.span === index || thing.node === span.from || thing.node === span.to)) {
      return true;
    }
  }
  return false;
}

function dyesOnCloth(info: LevelInfo): Dye[] {
  const margin = `${themeColour('board')}e0`;
  return dyeSpans(info).map((dye) => ({ ...dye, margin }));
}

/** Paints a board in play: its ropes, what is held or chosen, the markers, a lock, and a hint. */
export class Scene {
  /** Nodes that a lesson is pointing out. */
  spotlit: number[] = [];
  showMarkers = true;

  private readonly marks = new Marks();
  private ghost: Ghost | null = null;
  private dyes;
  private accent = themeColour('accent');

  constructor(
    private readonly hands: Hands,
    private readonly view: BoardView,
  ) {
    this.dyes = dyesOnCloth(hands.info);
  }

  get moving(): boolean {
    return this.marks.moving || Boolean(this.ghost?.moving);
  }

  /** Shows how to make these moves, in place of any that were shown. */
  demonstrate(moves: Move[] = []): void {
    this.ghost?.element.remove();
    this.ghost = moves.length > 0 ? new Ghost(moves) : null;
    if (this.ghost) {
      this.view.element.append(this.ghost.element);
    }
  }

  followTheme(): void {
    this.dyes = dyesOnCloth(this.hands.info);
    this.accent = themeColour('accent');
  }

  /** `seconds` have passed since the last time. */
  paint({ lock, winning }: Status, seconds = 0): void {
    const { view } = this;
    const { game, info, chosen, pointedAt } = this.hands;
    const { points, nodes, markers, fingers, shaken, wound } = game.frame();
    const held = this.held(fingers);
    const wanted = [...held, chosen, pointedAt];
    this.marks.advance(seconds, markers);
    this.ghost?.advance(seconds);

    view.beginWithBrush((brush) => {
      paintBoard(brush, info, points, nodes, {
        dyes: this.dyes,
        lit: (index) =>
          index === lock?.span || shaken[index] > 0 || movesSpan(wanted, index, info.spans[index]),
        coiled: (index) => isCoiled(markers, index),
        markers,
        wound,
        nodeSize: (index) => (held[0]?.node === index || held[1]?.node === index ? liftedSize : 1),
      });
      if (this.showMarkers) {
        this.marks.paint(brush, markers);
      }
    });

    if (winning > 0) {
      paintHem(view.pen, winning);
    }
    held.forEach((thing) => this.paintGrip(thing, thing.node >= 0, this.hands.aimOf(thing.finger)));
    for (const node of this.spotlit) {
      this.paintHalo(placeAt(nodes, node), info.nodes[node].radius + 2.4);
    }
    if (chosen) {
      this.paintHalo(whereIs(game, chosen), 5.4);
    }
    if (lock) {
      this.paintLock(placeAt(nodes, lock.peg));
    }
    if (this.ghost) {
      this.ghost.held = held.length > 0;
      this.ghost.paint(view, (hold) => whereIs(game, hold));
    }
  }

  private held(fingers: Float32Array): Held[] {
    const held: Held[] = [];
    for (let finger = 0, at = 0; at < fingers.length; finger++, at += fingerStride) {
      if (fingers[at]) {
        const node = fingers[at + 1] | 0;
        const span = fingers[at + 2] | 0;
        held.push({ finger: finger as Finger, node, span, x: fingers[at + 3], y: fingers[at + 4] });
      }
    }
    return held;
  }

  private paintGrip(at: Place, isNode: boolean, aim: Place | null): void {
    if (!isNode) {
      paintSign(this.view.pen, ringAround(at, 2), 0.7, this.accent);
    }
    if (aim && distance(at, aim) > strainShown) {
      const { pen } = this.view;
      pen.setLineDash([0.01, 2]);
      pen.beginPath();
      pen.moveTo(aim.x, aim.y);
      pen.lineTo(at.x, at.y);
      paintSign(pen, null, 0.6, this.accent);
      pen.setLineDash([]);
    }
  }

  private paintHalo(at: Place, radius: number): void {
    paintSign(this.view.pen, ringAround(at, radius), 0.8, this.accent);
  }

  private paintLock(peg: Place): void {
    this.paintHalo(peg, 8);
    paintSign(this.view.pen, new Path2D(`M${peg.x} ${peg.y - 0.6}${padlock}`), 0.6);
  }
}
