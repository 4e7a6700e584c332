import { clamp, lerp, type Place } from '../draw/geometry';

/** CSS pixels above a fingertip at which a held thing rides, so that the finger does not hide it. */
export const touchLift = 46;

/** It rises over the first so many pixels of a drag, so that it never jumps. */
export const liftTravel = 90;

/** Where the held thing is wanted, relative to the pointer, after a drag of `travelled` pixels. */
export function heldOffset(atGrab: Place, travelled: number, byTouch: boolean): Place {
  const share = clamp(travelled / liftTravel);
  return { x: lerp(atGrab.x, 0, share), y: lerp(atGrab.y, byTouch ? -touchLift : 0, share) };
}
