export interface Place {
  x: number;
  y: number;
}

export const boardWidth = 100;
export const boardHeight = 160;
export const turn = 2 * Math.PI;

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function distance(a: Place, b: Place): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point with this index in an array of x, y pairs. */
export function placeAt(pairs: ArrayLike<number>, index: number): Place {
  return { x: pairs[2 * index], y: pairs[2 * index + 1] };
}

export function meanOf(pairs: Float32Array): Place {
  const mean = { x: 0, y: 0 };
  for (let i = 0; i < pairs.length; i += 2) {
    mean.x += (2 * pairs[i]) / pairs.length;
    mean.y += (2 * pairs[i + 1]) / pairs.length;
  }
  return mean;
}

/** How far `time` is through the stretch from `start` to `end`, from 0 to 1. */
export function during(time: number, start: number, end: number): number {
  return clamp((time - start) / (end - start));
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** A number from 0 to 1 that looks random, and is always the same for one seed. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
