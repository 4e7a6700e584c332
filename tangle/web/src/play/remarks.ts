import type { Game } from 'tangle-rules';
import { markerStride } from '../draw/markers';
import type { Note } from '../tabletop/notice';

/** Words for a board at rest on which the usual moves have stopped working. */
export function remarkOn(game: Game): Note | null {
  const { markers } = game.frame();
  let coils = 0;
  for (let at = 0; at < markers.length; at += markerStride) {
    coils += Number(markers[at + 3] === markers[at + 4]);
  }
  const clasped = coils === 2 && game.coilShake(true) !== null;
  return clasped ? { words: 'These coils hold each other. One shake must reach both.' } : null;
}
