import type { Game, Hold, LevelInfo } from 'tangle-rules';
import { placeAt, type Place } from '../draw/geometry';

/** Where a hold is now, which may not be where it was when it was picked. */
export function whereIs(game: Game, hold: Pick<Hold, 'node' | 'span' | 'share'>): Place {
  return hold.node >= 0 ? placeAt(game.frame().nodes, hold.node) : game.placeOn(hold.span, hold.share);
}

/** Every pin and bead, and then the middle of every span. */
export function allHolds(game: Game, info: LevelInfo): Hold[] {
  const nodes = info.nodes.flatMap(({ kind }, node) =>
    kind === 'pin' || kind === 'bead' ? [{ node, span: -1, share: 0 }] : [],
  );
  const spans = info.spans.map((_, span) => ({ node: -1, span, share: 0.5 }));
  return [...nodes, ...spans].map((hold) => ({ ...hold, ...whereIs(game, hold) }));
}

export function describe(info: LevelInfo, hold: Hold): string {
  const thing = hold.node >= 0 ? `${info.nodes[hold.node].kind} ${hold.node + 1}` : `rope ${hold.span + 1}`;
  return `${thing}, ${Math.round(hold.x)} across, ${Math.round(hold.y)} down`;
}
