import { askBots } from '../rules/bots';
import { randomSeed } from '../shell/chance';
import { Store, text } from '../shell/storage';

export const sizes = {
  small: { ropes: 4, crossings: 6 },
  medium: { ropes: 6, crossings: 10 },
  large: { ropes: 9, crossings: 16 },
};
export type Size = keyof typeof sizes;

/** By size: the knot in play, and the next, which is tied while the player is busy. */
export const knots = new Store<string>({ name: 'zen', version: 1, parse: text });

const chosenSize = new Store<Size>({
  name: 'zen-size',
  version: 1,
  parse(data) {
    if (!Object.hasOwn(sizes, text(data))) {
      throw new Error('there is no such size');
    }
    return data as Size;
  },
});

export function presentSize(): Size {
  return chosenSize.read() ?? 'medium';
}

export function chooseSize(size: Size): void {
  chosenSize.write(size);
}

/** The generator gives up on a few seeds; another seed then serves. */
const seedsToTry = 3;

export async function tieKnot(
  size: Size,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<string> {
  const { ropes, crossings } = sizes[size];
  for (let tries = 1; ; tries++) {
    try {
      return await askBots('generate', [randomSeed(), ropes, crossings], {
        signal,
        onProgress: (_, done) => onProgress?.(done),
      });
    } catch (error) {
      if (signal.aborted || tries === seedsToTry) {
        throw error;
      }
    }
  }
}
