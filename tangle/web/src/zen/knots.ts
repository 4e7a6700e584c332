import { askBots } from '../rules/bots';
import { randomSeed } from '../shell/chance';
import { amount, Store, text } from '../shell/storage';

/** The crossings of each, besides those of its coils. */
export const sizes = { small: 5, medium: 9, large: 13 };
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

/** The number of the last knot. Counting on from it, no picture comes again for hundreds of knots. */
const lastNumber = new Store<number>({ name: 'zen-number', version: 1, parse: amount });
const numbers = 1_000_000_000;

export function tieKnot(size: Size, signal: AbortSignal): Promise<string> {
  const number = (Math.floor(lastNumber.read() ?? randomSeed()) + 1) % numbers;
  lastNumber.write(number);
  return askBots('zen', [number, sizes[size]], { signal });
}
