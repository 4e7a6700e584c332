import type { Place } from '../draw/geometry';
import { counted } from '../shell/words';
import { Notice } from '../tabletop/notice';
import type { Hands } from './hands';

/** A point, and the place on the table where it should go. */
export interface Advice {
  point: number;
  to: Place;
}

/** Shows the first move of a plan that wins. It stays while the point is held, until a move is made. */
export class Hints {
  readonly notice = new Notice();
  advice: Advice | null = null;

  constructor(private readonly hands: Hands) {}

  withdraw(): void {
    this.advice = null;
    this.notice.set('hint', null);
  }

  show(): void {
    const { hands } = this;
    const plan = [...hands.game.hint()];
    if (plan.length === 0) {
      return;
    }
    const [point, x, y] = plan;
    const cleared = this.crossingsClearedBy({ point, to: { x, y } });
    const why =
      cleared > 0 ? `This clears ${counted(cleared, 'crossing')}.` : 'This makes room for the rest.';
    const left = plan.length / 3;

    this.advice = { point, to: { x, y } };
    hands.choose(null);
    this.notice.set('hint', {
      words: left > 1 ? `${why} ${left} moves to go.` : 'This one wins.',
      action: { label: 'Do it', run: () => hands.send(point, { x, y }) },
    });

    const wanted = [hands.screenPlace(point), hands.camera.toScreen({ x, y })];
    if (!wanted.every((place) => hands.camera.shows(place))) {
      hands.camera.fit([...hands.game.points(), x, y]);
    }
  }

  private crossingsClearedBy({ point, to }: Advice): number {
    const { game } = this.hands;
    const before = game.status().crossings;
    game.carry(point, to.x, to.y);
    const after = game.status().crossings;
    game.putBack(point);
    return before - after;
  }
}
