import { placeAt } from '../draw/geometry';
import { arrows, nearestTowards } from '../tabletop/arrows';
import { Keyboard } from '../tabletop/keyboard';
import type { Hands } from './hands';

/** CSS pixels that one press of an arrow carries a point, and with Shift. */
const stride = 16;
const fineStride = 2;

/** The keyboard on a Classic board, where Escape puts a held point back. */
export class Keys extends Keyboard<Hands> {
  protected carrying: number | null = null;

  letGo(): void {
    if (this.carrying !== null) {
      this.hands.release(this.carrying);
    }
    this.carrying = null;
  }

  protected escape(): void {
    if (this.carrying !== null) {
      this.hands.putBack(this.carrying);
    }
    this.carrying = null;
    this.hands.choose(null);
  }

  protected pressArrow({ key, shiftKey }: KeyboardEvent): void {
    const { hands, carrying } = this;
    const way = arrows[key];
    const length = shiftKey ? fineStride : stride;
    if (carrying !== null) {
      const { x, y } = hands.screenPlace(carrying);
      hands.carry(carrying, { x: x + way.x * length, y: y + way.y * length });
      this.follow(carrying);
    } else if (hands.chosen === null) {
      this.chooseNext(1);
    } else {
      const places = Array.from({ length: hands.count }, (_, point) => ({
        point,
        ...hands.screenPlace(point),
      }));
      this.choose(nearestTowards(places, places[hands.chosen], way)?.point ?? hands.chosen);
    }
  }

  protected takeOrLetGo(): void {
    const { hands, carrying } = this;
    if (carrying !== null) {
      this.letGo();
      hands.choose(carrying);
      this.say('Let go');
    } else if (hands.chosen === null) {
      this.chooseNext(1);
    } else {
      this.carrying = hands.chosen;
      hands.carry(hands.chosen, hands.screenPlace(hands.chosen));
      this.say('Holding. Arrows carry it, Space lets go, Escape puts it back.');
    }
  }

  protected chooseNext(step: number): void {
    const { chosen, count } = this.hands;
    this.choose(chosen === null ? 0 : (chosen + step + count) % count);
  }

  private choose(point: number): void {
    this.hands.choose(point);
    this.follow(point);
    this.say(`Point ${point + 1}`);
  }

  private follow(point: number): void {
    this.hands.camera.follow(placeAt(this.hands.game.points(), point));
  }
}
