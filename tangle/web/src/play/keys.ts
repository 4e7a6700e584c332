import type { Finger, Hold } from 'tangle-rules';
import { boardHeight, boardWidth, clamp, turn, type Place } from '../draw/geometry';
import { arrows, isForTheGame, nearestTowards } from './arrows';
import type { Hands } from './hands';
import { allHolds, describe, whereIs } from './holds';

/** Board units that one press of an arrow carries a thing, and with Shift. */
const stride = 4;
const fineStride = 1;

/** The shake that S gives, as brisk as a hand's: board units each way, Hz, and seconds. */
const shakeReach = 12;
const shakeRate = 4;
const shakeTime = 1.25;

/** The keyboard: arrows choose a thing, Space takes it, arrows carry it, and Space lets go. */
export class Keys {
  private carrying: { finger: Finger; hold: Hold; to: Place } | null = null;
  private shakeLeft = 0;
  private readonly pressed = new Set<string>();

  /** `shortcuts` maps a letter, in upper case with Shift, to what it does. */
  constructor(
    private readonly board: HTMLElement,
    private readonly hands: Hands,
    private readonly shortcuts: Record<string, () => void>,
    private readonly say: (words: string) => void,
    signal: AbortSignal,
  ) {
    addEventListener('keydown', (event) => this.press(event) && event.preventDefault(), { signal });
    addEventListener('keyup', (event) => this.pressed.delete(event.key), { signal });
  }

  letGo(): void {
    if (this.carrying) {
      this.hands.release(this.carrying.finger);
    }
    this.carrying = null;
    this.shakeLeft = 0;
    this.pressed.clear();
  }

  advance(seconds: number): void {
    if (this.shakeLeft > 0) {
      this.shakeLeft = Math.max(0, this.shakeLeft - seconds);
      this.carry({ x: 0, y: 0 });
    }
  }

  /** Returns whether the key meant something. */
  private press(event: KeyboardEvent): boolean {
    if (!isForTheGame(event)) {
      return false;
    }
    const letter = event.key.toLowerCase();
    const shortcut = this.shortcuts[event.shiftKey ? letter.toUpperCase() : letter];
    if (shortcut) {
      shortcut();
      return true;
    }
    return this.hands.enabled && this.play(event, letter);
  }

  private play(event: KeyboardEvent, key: string): boolean {
    const onAControl = event.target instanceof Element && event.target.closest('button, a');

    if (event.key in arrows) {
      this.board.focus();
      this.pressArrow(event);
    } else if ((key === ' ' || key === 'enter') && !onAControl) {
      if (!event.repeat) {
        this.takeOrLetGo();
      }
    } else if (key === 'n' && !this.carrying) {
      this.board.focus();
      this.chooseNext(event.shiftKey ? -1 : 1);
    } else if (key === 's' && this.carrying) {
      this.shakeLeft ||= shakeTime;
      this.carry({ x: 0, y: 0 });
    } else if (key === 'escape') {
      this.letGo();
      this.hands.choose(null);
    } else {
      return false;
    }
    return true;
  }

  private pressArrow({ key, shiftKey }: KeyboardEvent): void {
    if (!this.carrying) {
      this.chooseTowards(arrows[key]);
      return;
    }
    const length = shiftKey ? fineStride : stride;
    this.pressed.add(key);
    this.pressed.forEach((arrow) => this.carry({ x: arrows[arrow].x * length, y: arrows[arrow].y * length }));
  }

  private carry(step: Place): void {
    if (this.carrying) {
      const { finger, to } = this.carrying;
      to.x = clamp(to.x + step.x, 0, boardWidth);
      to.y = clamp(to.y + step.y, 0, boardHeight);
      this.hands.drag(finger, {
        x: to.x + shakeReach * Math.sin(turn * shakeRate * this.shakeLeft),
        y: to.y,
      });
    }
  }

  private takeOrLetGo(): void {
    const { chosen, game, info } = this.hands;
    if (this.carrying) {
      this.hands.choose(this.carrying.hold);
      this.letGo();
      this.say('Let go');
    } else if (chosen) {
      const to = whereIs(game, info, chosen);
      const finger = this.hands.grab({ ...chosen, ...to });
      if (finger !== null) {
        this.carrying = { finger, hold: chosen, to };
        this.say('Holding. Arrows carry it, S shakes it, Space lets go.');
      }
    } else {
      this.chooseNext(1);
    }
  }

  private choose(hold: Hold): void {
    this.hands.choose(hold);
    this.say(describe(this.hands.info, hold));
  }

  private chooseNext(step: number): void {
    const { chosen, game, info } = this.hands;
    const holds = allHolds(game, info);
    const present = holds.findIndex(({ node, span }) => node === chosen?.node && span === chosen.span);
    this.choose(holds[present < 0 ? 0 : (present + step + holds.length) % holds.length]);
  }

  private chooseTowards(way: Place): void {
    const { chosen, game, info } = this.hands;
    if (!chosen) {
      this.chooseNext(1);
      return;
    }
    const nearest = nearestTowards(allHolds(game, info), whereIs(game, info, chosen), way);
    if (nearest) {
      this.choose(nearest);
    }
  }
}
