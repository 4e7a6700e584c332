import { clamp, lerp } from './geometry';

type Rgb = [number, number, number];

/** The tones of one rope. */
export interface Dye {
  /** The colour of the cloth, or a clear one for a rope without a margin. */
  margin: string;
  shadow: string;
  groove: string;
  strand: string;
  sheen: string;
  /** Round a rope that is held or pointed at. */
  glow: string;
  /** The colour of the odd strand that tells this rope from others of a like hue. */
  tracer: string;
  /** Every so-manyth strand is a tracer; 0 for none. */
  tracerEvery: number;
}

export const noMargin = '#00000000';

const shade: Rgb = [28, 14, 30];
const light: Rgb = [255, 249, 228];

/** A rope darker than this, from 0 to 1, would be lost on the night's cloth. */
const dimmestAtNight = 0.5;
const tracerPatterns = [0, 4, 0, 7, 3];

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, i) => lerp(channel, to[i], share)) as Rgb;
}

/** Red, green, blue and opacity, from `#rrggbb` or `#rrggbbaa`. */
export function channels(colour: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(colour.slice(at, at + 2) || 'ff', 16));
}

function css(colour: Rgb): string {
  return `#${colour.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** `colour` is `#rrggbb`. `night` runs from 0, for a rope on paper, to 1, for one on dark cloth. */
export function dye(colour: string, night: number, rope = 0): Dye {
  const given = channels(colour).slice(0, 3) as Rgb;
  const brightness = (0.3 * given[0] + 0.59 * given[1] + 0.11 * given[2]) / 255;
  const base = mix(given, light, night * clamp((dimmestAtNight - brightness) / (1 - brightness)));

  return {
    margin: noMargin,
    shadow: '#1c0f0830',
    groove: css(mix(base, shade, 0.48)),
    strand: css(base),
    sheen: `${css(mix(base, light, 0.42))}80`,
    glow: `${css(base)}4d`,
    tracer: css(brightness > 0.75 ? mix(base, shade, 0.3) : mix(base, light, 0.72)),
    tracerEvery: tracerPatterns[rope % tracerPatterns.length],
  };
}

const bareDyes = new WeakMap<Dye, Dye>();

/** For a short piece of rope, whose ends would show if it had a margin or a shadow. */
export function bare(dye: Dye): Dye {
  const known = bareDyes.get(dye) ?? { ...dye, margin: noMargin, shadow: noMargin };
  bareDyes.set(dye, known);
  return known;
}
