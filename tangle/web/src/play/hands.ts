import type { Finger, Game, Hold, LevelInfo, Move } from 'tangle-rules';
import type { Place } from '../draw/geometry';
import { playSound, vibrate } from '../shell/sound';
import type { Note } from '../tabletop/notice';

/** Numbers to a finger in `Frame.fingers`: down, node, span, x, y. */
export const fingerStride = 5;

/** What the pointer and the keyboard share: the game's two fingers, and the thing that is chosen. */
export class Hands {
  /** Chosen by a tap or by the arrow keys, and not yet moved. */
  chosen: Hold | null = null;
  /** Under the mouse, or under a finger that has not yet gripped it. */
  pointedAt: Hold | null = null;
  /** Whether a rope that is sent somewhere by a tap is shaken when it gets there. */
  shakeOnArrival = false;
  /** False during a replay and after the win. */
  enabled = true;

  /** Where each finger of the player's wants its thing, or null if it is up. */
  private readonly aims: (Place | null)[] = [null, null];
  private chosenByTap = false;

  constructor(
    readonly game: Game,
    readonly info: LevelInfo,
    private readonly on: { change(): void; moveBegun(hold: Hold): void },
  ) {}

  get busy(): boolean {
    return this.aims.some(Boolean);
  }

  aimOf(finger: Finger): Place | null {
    return this.aims[finger];
  }

  choose(hold: Hold | null, { byTap = false } = {}): void {
    this.chosen = hold;
    this.chosenByTap = byTap;
    this.shakeOnArrival = false;
    this.on.change();
  }

  point(hold: Hold | null): void {
    const before = this.pointedAt;
    this.pointedAt = hold;
    if (hold?.node !== before?.node || hold?.span !== before?.span) {
      this.on.change();
    }
  }

  /** A rope that is chosen can be shaken without a drag, so say so. */
  choiceNote(): Note | null {
    if (!this.chosen || this.chosen.span < 0 || !this.chosenByTap) {
      return null;
    }
    const toggle = (): void => {
      this.shakeOnArrival = !this.shakeOnArrival;
      this.on.change();
    };
    return this.shakeOnArrival
      ? { words: 'Tap where to shake it.', action: { label: 'Just carry', run: toggle } }
      : { words: 'Tap where it should go.', action: { label: 'And shake', run: toggle } };
  }

  /** Takes hold with a free finger, and says which, or null if it cannot. */
  grab(hold: Hold): Finger | null {
    const finger = this.aims.indexOf(null) as Finger | -1;
    if (!this.enabled || finger === -1 || !this.game.grab(finger, hold)) {
      return null;
    }
    this.aims[finger] = { x: hold.x, y: hold.y };
    this.begin(hold);
    return finger;
  }

  drag(finger: Finger, to: Place): void {
    if (this.aims[finger]) {
      this.aims[finger] = to;
      this.game.drag(finger, to.x, to.y);
      this.on.change();
    }
  }

  release(finger: Finger): void {
    if (this.aims[finger]) {
      this.aims[finger] = null;
      this.game.release(finger);
      playSound('drop');
      this.on.change();
    }
  }

  perform(...moves: Move[]): void {
    if (this.enabled && !this.busy) {
      this.game.perform(moves);
      this.begin(moves[0].hold);
    }
  }

  private begin(hold: Hold): void {
    playSound('grab');
    vibrate(6);
    this.on.moveBegun(hold);
    this.choose(null);
  }
}
