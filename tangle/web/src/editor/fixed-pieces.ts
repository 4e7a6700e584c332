import { distance, placeAt, type Place } from '../draw/geometry';
import { nodeSprite } from '../draw/hardware';
import { stampWith } from '../draw/sprite';
import type { BoardView } from '../draw/view';
import type { Hands } from '../play/hands';

/** Board units that a fixed piece must be dragged before it is taken to have been moved. */
const leastMove = 3;

/** Lets the maker drag anchors, pegs and rings, which no player can. The ropes follow on letting go. */
export class FixedPieces {
  private held: { pointer: number; node: number; from: Place; to: Place } | null = null;

  constructor(
    private readonly view: BoardView,
    private readonly hands: Hands,
    private readonly redraw: () => void,
    private readonly onDrop: (node: number, to: Place) => void,
  ) {
    const surface = view.element;
    surface.addEventListener('pointerdown', (event) => this.down(event), { capture: true });
    surface.addEventListener('pointermove', (event) => this.move(event));
    surface.addEventListener('lostpointercapture', (event) => this.drop(event));
  }

  paint(): void {
    if (this.held) {
      const { kind, radius } = this.hands.info.nodes[this.held.node];
      stampWith(this.view.pen, nodeSprite(kind), this.held.to.x, this.held.to.y, 1.2 * radius);
    }
  }

  /** Only a press right on the piece takes it, so that the rope beside it can still be held. */
  private down(event: PointerEvent): void {
    const at = this.view.toBoard(event.clientX, event.clientY);
    const { nodes } = this.hands.game.frame();
    const node = this.hands.info.nodes.findIndex(
      ({ kind, radius }, index) =>
        kind !== 'pin' && kind !== 'bead' && distance(placeAt(nodes, index), at) < radius + 0.5,
    );
    if (node >= 0 && event.button === 0 && !this.held && !this.hands.busy && !this.hands.chosen) {
      event.stopImmediatePropagation();
      this.view.element.setPointerCapture(event.pointerId);
      this.held = { pointer: event.pointerId, node, from: at, to: at };
    }
  }

  private move(event: PointerEvent): void {
    if (this.held?.pointer === event.pointerId) {
      this.held.to = this.view.toBoard(event.clientX, event.clientY);
      this.redraw();
    }
  }

  private drop(event: PointerEvent): void {
    const { held } = this;
    if (held?.pointer === event.pointerId) {
      this.held = null;
      this.redraw();
      if (distance(held.from, held.to) > leastMove) {
        this.onDrop(held.node, held.to);
      }
    }
  }
}
