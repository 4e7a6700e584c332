// How a laid rope looks, in rope widths. rope.ts draws it with strokes, and gpu/rope-shader.ts by the pixel.

/** A stripe that follows the rope, moved by `x` and `y`: the light falls from the top left. */
export interface Stripe {
  width: number;
  x: number;
  y: number;
}

/** A margin of bare cloth, which parts a rope from those under it, as in a diagram of a knot. */
export const margin: Stripe = { width: 2, x: 0, y: 0 };
export const glow: Stripe = { width: 2.5, x: 0, y: 0 };
export const shadow: Stripe = { width: 1.3, x: 0.18, y: 0.36 };
export const groove: Stripe = { width: 1, x: 0, y: 0 };
export const sheen: Stripe = { width: 0.26, x: -0.12, y: -0.16 };

// Each strand shows as a slanted bar, which reaches so far along and across from its middle.
export const pitch = 0.8;
export const strandAlong = 0.45;
export const strandAcross = 0.34;
export const strandWidth = 0.37;
