import type { LevelInfo, Move, Status } from 'tangle-rules';
import type { Place } from '../draw/geometry';
import type { Phase } from '../tabletop/surround';
import type { Table } from './table';

export interface Probe extends Status {
  phase: Phase;
  /** Whether a frame is on its way. */
  drawing: boolean;
  info: LevelInfo;
  points: number[];
  nodes: number[];
  markers: number[];
  fingers: number[];
  wound: number[];
  solution: Move[];
  /** The shake that the lesson on coils shows. */
  coilShake: Move | null;
  /** The board's corner in the window, and CSS pixels to a board unit. */
  origin: Place;
  scale: number;
}

/** Gives the canvas a `probe()` that reads the board, so that a script can see what a player sees. */
export function attachProbe(table: Table): void {
  const { view, info, frames } = table;
  const { game } = table.sitting;

  const probe = (): Probe => {
    const corner = view.toBoard(0, 0);
    const { points, nodes, markers, fingers, wound } = game.frame();
    return {
      ...game.status(),
      phase: table.phase,
      drawing: frames.running,
      info,
      points: [...points],
      nodes: [...nodes],
      markers: [...markers],
      fingers: [...fingers],
      wound: [...wound],
      solution: game.solution(),
      coilShake: game.coilShake(false),
      origin: { x: -corner.x * view.scale, y: -corner.y * view.scale },
      scale: view.scale,
    };
  };
  Object.assign(view.canvas, { probe });
}
