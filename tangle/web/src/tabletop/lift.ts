import { clamp, distance, lerp, type Place } from '../draw/geometry';

/** CSS pixels above a fingertip at which a held thing rides, so that the finger does not hide it. */
export const touchLift = 46;

/** It rises over the first so many pixels of a drag, so that it never jumps. */
export const liftTravel = 90;

/**
 * Where the held thing is wanted, relative to the pointer, after a drag of `travelled` pixels. With
 * little `room` left below the finger it sinks again, or the foot of the board would be out of reach.
 */
export function heldOffset(atGrab: Place, travelled: number, byTouch: boolean, room = Infinity): Place {
  const share = clamp(travelled / liftTravel);
  const lift = byTouch ? clamp(room, 0, touchLift) : 0;
  return { x: lerp(atGrab.x, 0, share), y: lerp(atGrab.y, -lift, share) };
}

/** Where a finger that pressed at `start` must be, in the window, for what it holds to be at `goal`. */
export function fingerFor(start: Place, goal: Place, travelled: number, windowHeight: number): Place {
  const finger = { ...goal };
  for (let pass = 0; pass < 20; pass++) {
    const farthest = Math.max(travelled, distance(start, finger));
    const offset = heldOffset({ x: 0, y: 0 }, farthest, true, windowHeight - finger.y);
    finger.y = (finger.y + goal.y - offset.y) / 2;
  }
  return finger;
}
