import type { Game, LevelInfo } from 'tangle-rules';
import { distance, placeAt } from '../draw/geometry';
import { markerStride } from '../draw/markers';

/** Board units from a pin within which two of its own ropes cross only because one of them is too slack. */
const curlReach = 14;

/** With more crossings than this, a curl is not what stands between the player and the win. */
const fewCrossings = 2;

/** Words for a board at rest on which the usual moves have stopped working, and the pins that they mean. */
export function remarkOn(game: Game, info: LevelInfo): { words: string; nodes: number[] } | null {
  const clasped = game.coilShake(true) !== null;
  const { markers, nodes } = game.frame();
  const curled: number[] = [];
  let coils = 0;

  for (let at = 0; at < markers.length; at += markerStride) {
    const [, x, y, below, above] = markers.subarray(at);
    if (below === above) {
      coils += 1;
    } else if (above >= 0) {
      const [a, b] = [info.spans[below], info.spans[above]];
      const pin = [a.from, a.to].find(
        (node) =>
          [b.from, b.to].includes(node) &&
          info.nodes[node].kind === 'pin' &&
          distance(placeAt(nodes, node), { x, y }) < curlReach,
      );
      curled.push(...(pin === undefined ? [] : [pin]));
    }
  }

  if (clasped && coils === 2) {
    return { words: 'These coils hold each other. One shake must reach both.', nodes: [] };
  }
  const count = markers.length / markerStride;
  return count > 0 && count <= fewCrossings && curled.length === count
    ? { words: 'Slack has curled at this pin. Move the pin to draw it out.', nodes: curled }
    : null;
}
