import type { Finger, Hold } from 'tangle-rules';
import { boardHeight, boardWidth, clamp, turn, type Place } from '../draw/geometry';
import { arrows, nearestTowards } from '../tabletop/arrows';
import { Keyboard, type Shortcuts } from '../tabletop/keyboard';
import type { Hands } from './hands';
import { allHolds, describe, whereIs } from './holds';

/** Board units that one press of an arrow carries a thing, and with Shift. */
const stride = 4;
const fineStride = 1;

/** The shake that S gives, as brisk as a hand's: board units each way, Hz, and seconds. */
const shakeReach = 12;
const shakeRate = 4;
const shakeTime = 1.25;

/** The keyboard on a board of ropes, where S shakes what is held. */
export class Keys extends Keyboard<Hands> {
  protected carrying: { finger: Finger; hold: Hold; to: Place } | null = null;
  private shakeLeft = 0;
  private readonly pressed = new Set<string>();

  constructor(
    board: HTMLElement,
    hands: Hands,
    shortcuts: Shortcuts,
    say: (words: string) => void,
    signal: AbortSignal,
  ) {
    super(board, hands, shortcuts, say, signal);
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

  protected override play(event: KeyboardEvent, key: string): boolean {
    if (key !== 's' || !this.carrying) {
      return super.play(event, key);
    }
    this.shakeLeft ||= shakeTime;
    this.carry({ x: 0, y: 0 });
    return true;
  }

  protected escape(): void {
    this.letGo();
    this.hands.choose(null);
  }

  protected pressArrow({ key, shiftKey }: KeyboardEvent): void {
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

  protected takeOrLetGo(): void {
    const { chosen, game } = this.hands;
    if (this.carrying) {
      this.hands.choose(this.carrying.hold);
      this.letGo();
      this.say('Let go');
    } else if (chosen) {
      const to = whereIs(game, chosen);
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

  protected chooseNext(step: number): void {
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
    const nearest = nearestTowards(allHolds(game, info), whereIs(game, chosen), way);
    if (nearest) {
      this.choose(nearest);
    }
  }
}
