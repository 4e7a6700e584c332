import type { Move } from 'tangle-rules';

/** Groups moves as a player counts them: those that take two fingers at once are one step. */
export function inSteps(moves: Move[]): Move[][] {
  const steps: Move[][] = [];
  moves.forEach((move, index) =>
    moves[index - 1]?.keep ? steps[steps.length - 1].push(move) : steps.push([move]),
  );
  return steps;
}

/** Puts "2 of 8" before words, unless there is only one step. */
export function numbered(words: string, left: number, total: number): string {
  return total > 1 ? `${total - left + 1} of ${total}. ${words}` : words;
}
