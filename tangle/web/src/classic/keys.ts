import { placeAt, type Place } from '../draw/geometry';
import { arrows, isForTheGame, nearestTowards } from '../play/arrows';
import type { Hands } from './hands';

/** CSS pixels that one press of an arrow carries a point, and with Shift. */
const stride = 16;
const fineStride = 2;

/** The keyboard: arrows choose a point, Space takes it, arrows carry it, and Space lets go. */
export class Keys {
  private carrying: number | null = null;

  /** `shortcuts` maps a key, a letter in upper case with Shift, to what it does. */
  constructor(
    private readonly board: HTMLElement,
    private readonly hands: Hands,
    private readonly shortcuts: Record<string, () => void>,
    private readonly say: (words: string) => void,
    signal: AbortSignal,
  ) {
    addEventListener('keydown', (event) => this.press(event) && event.preventDefault(), { signal });
  }

  letGo(): void {
    if (this.carrying !== null) {
      this.hands.release(this.carrying);
    }
    this.carrying = null;
  }

  /** Returns whether the key meant something. */
  private press(event: KeyboardEvent): boolean {
    if (!isForTheGame(event)) {
      return false;
    }
    const key = event.key.toLowerCase();
    const shortcut = this.shortcuts[event.shiftKey ? key.toUpperCase() : key];
    shortcut?.();
    return Boolean(shortcut) || (this.hands.enabled && this.play(event, key));
  }

  private play(event: KeyboardEvent, key: string): boolean {
    const onAControl = event.target instanceof Element && event.target.closest('button, a');

    if (event.key in arrows) {
      this.board.focus();
      this.pressArrow(arrows[event.key], event.shiftKey ? fineStride : stride);
    } else if ((key === ' ' || key === 'enter') && !onAControl) {
      if (!event.repeat) {
        this.takeOrLetGo();
      }
    } else if (key === 'n' && this.carrying === null) {
      this.board.focus();
      this.chooseNext(event.shiftKey ? -1 : 1);
    } else if (key === 'escape') {
      if (this.carrying !== null) {
        this.hands.putBack(this.carrying);
      }
      this.carrying = null;
      this.hands.choose(null);
    } else {
      return false;
    }
    return true;
  }

  private pressArrow(way: Place, length: number): void {
    const { hands, carrying } = this;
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

  private takeOrLetGo(): void {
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

  private chooseNext(step: number): void {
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
