import { clamp, distance, during, easeOut, lerp, placeAt, scatter, type Place } from '../draw/geometry';
import { paintNode } from '../draw/hardware';
import { ringAround } from '../draw/markers';
import { stroke } from '../draw/rope';
import { isDark } from '../shell/settings';
import { themeColour } from '../shell/theme';
import { startRadius, type Camera } from './camera';
import type { Hands } from './hands';
import type { Advice } from './hints';

type Pen = CanvasRenderingContext2D;

/** With more crossings than this, their markers would hide the lines. */
const mostMarkers = 30;

/** Seconds for the colour to spread over a solved graph, and for each pane to fill. */
const spreadTime = 1;
const paneTime = 0.5;
export const glazingTime = spreadTime + paneTime;

const panes = ['#e4572e', '#f2b01e', '#2eaa62', '#17b8be', '#2e86de', '#9b5de5', '#f15bb5'];

/** A colour for each face that none of its neighbours has, while there is one to spare. */
export function paneColours(faces: number[][]): string[] {
  const colourBeside = new Map<string, string>();
  return faces.map((face, index) => {
    const sides = face.map((from, corner) => [from, face[(corner + 1) % face.length]]);
    const taken = sides.map(([from, to]) => colourBeside.get(`${to} ${from}`));
    const choices = panes.map((_, step) => panes[(3 * index + step) % panes.length]);
    const colour = choices.find((choice) => !taken.includes(choice)) ?? choices[0];
    sides.forEach(([from, to]) => colourBeside.set(`${from} ${to}`, colour));
    return colour;
  });
}

/** In CSS pixels: as large as there is room for among so many points. */
export function pointRadius(count: number, camera: Camera): number {
  return clamp((0.3 * startRadius * camera.scale) / Math.sqrt(count), 3, 13);
}

function join(path: CanvasPath, from: Place, to: Place): void {
  path.moveTo(from.x, from.y);
  path.lineTo(to.x, to.y);
}

/** Paints a Classic board, in CSS pixels. */
export class Painter {
  showCrossings = true;
  /** The faces of a solved graph, their colours, and the seconds since it was solved. */
  glazing: { faces: number[][]; colours: string[]; time: number } | null = null;
  /** Whether a point is still on its way to where an undo or a tap sent it. */
  gliding = false;

  private readonly shown: number[];
  private colours = { ink: '', accent: '', board: '' };

  constructor(private readonly hands: Hands) {
    this.shown = [...hands.game.points()];
    this.followTheme();
  }

  followTheme(): void {
    this.colours = { ink: themeColour('ink'), accent: themeColour('accent'), board: themeColour('board') };
  }

  /** Brings each point a share of the way to where it really is. */
  glide(share: number): void {
    const { game, held, camera } = this.hands;
    this.gliding = false;
    game.points().forEach((real, index) => {
      const eased = lerp(this.shown[index], real, share);
      const arrived = held.has(index >> 1) || Math.abs(real - eased) * camera.scale < 0.5;
      this.shown[index] = arrived ? real : eased;
      this.gliding ||= !arrived;
    });
  }

  paint(pen: Pen, advice: Advice | null): void {
    const { camera, count, held, chosen, hovered } = this.hands;
    const places = Array.from({ length: count }, (_, point) => camera.toScreen(placeAt(this.shown, point)));
    const radius = pointRadius(count, camera);
    const lit = new Set([
      ...held,
      ...[chosen ?? hovered, advice?.point ?? null].filter((point) => point !== null),
    ]);

    pen.lineCap = pen.lineJoin = 'round';
    this.paintPanes(pen, places);
    const neighbours = this.paintLines(pen, places, lit, radius);
    this.paintMarkers(pen, radius);

    places.forEach((place, point) => lit.has(point) || paintNode(pen, 'pin', place, radius));
    for (const point of neighbours) {
      this.paintSign(pen, ringAround(places[point], radius + 4), this.colours.ink, 1.5);
    }
    for (const point of lit) {
      const lifted = Math.max(9, 1.22 * radius);
      paintNode(pen, 'pin', places[point], lifted);
      if (point === chosen) {
        this.paintSign(pen, ringAround(places[point], lifted + 6), this.colours.accent, 3);
      }
    }
    if (advice) {
      this.paintAdvice(pen, places[advice.point], camera.toScreen(advice.to));
    }
  }

  private paintAdvice(pen: Pen, from: Place, to: Place): void {
    const { accent } = this.colours;
    const way = new Path2D();
    join(way, from, to);
    pen.setLineDash([0.01, 9]);
    this.paintSign(pen, way, accent, 4.5);
    pen.setLineDash([5, 6]);
    this.paintSign(pen, ringAround(to, 14), accent, 2.5);
    pen.setLineDash([]);
    this.paintSign(pen, ringAround(from, 20), accent, 3);
  }

  /** A line that is crossed is thin as well as tinted. Returns the neighbours of the lit points. */
  private paintLines(pen: Pen, places: Place[], lit: Set<number>, radius: number): number[] {
    const lines = this.hands.game.lines();
    const crossings = this.hands.game.lineCrossings();
    const { ink, accent, board } = this.colours;
    const width = 0.6 + radius / 5.5;
    const neighbours: number[] = [];
    const litLines = new Path2D();
    let wasCrossed: boolean | undefined;

    // One path of hundreds of crossing lines is far slower to draw than the lines one by one.
    crossings.forEach((times, line) => {
      const a = lines[2 * line];
      const b = lines[2 * line + 1];
      const crossed = times > 0 && this.showCrossings;
      pen.globalAlpha = (lit.size > 0 ? 0.6 : 1) * (crossed ? clamp(0.2 + radius / 14) : 1);
      if (crossed !== wasCrossed) {
        wasCrossed = crossed;
        pen.strokeStyle = crossed ? accent : ink;
        pen.lineWidth = crossed ? Math.max(1, 0.6 * width) : width;
      }
      pen.beginPath();
      join(pen, places[a], places[b]);
      pen.stroke();

      if (lit.has(a) || lit.has(b)) {
        neighbours.push(lit.has(a) ? b : a);
        join(litLines, places[a], places[b]);
      }
    });
    pen.globalAlpha = 1;

    if (radius < 7) {
      stroke(pen, litLines, board, width + 4);
    }
    stroke(pen, litLines, ink, width + 0.6);
    return neighbours.filter((point) => !lit.has(point));
  }

  private paintMarkers(pen: Pen, radius: number): void {
    const { game, camera } = this.hands;
    if (!this.showCrossings || this.gliding || game.status().crossings > mostMarkers) {
      return;
    }
    const marks = game.marks();
    const reach = 2.5 + radius / 3;
    const diamonds = new Path2D();
    for (let mark = 0; mark < marks.length / 2; mark++) {
      const { x, y } = camera.toScreen(placeAt(marks, mark));
      diamonds.addPath(
        new Path2D(`M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}z`),
      );
    }
    this.paintSign(pen, diamonds, this.colours.ink, 1.4);
  }

  private paintSign(pen: Pen, shape: Path2D, colour: string, width: number): void {
    stroke(pen, shape, this.colours.board, width + 2.5);
    stroke(pen, shape, colour, width);
  }

  /** A solved graph turns to stained glass, from its middle outwards. */
  private paintPanes(pen: Pen, places: Place[]): void {
    const { faces, colours, time } = this.glazing ?? { faces: [], colours: [], time: 0 };
    const middle = centreOf(places);
    const furthest = Math.max(1, ...places.map((place) => distance(place, middle)));

    faces.forEach((face, index) => {
      const corners = face.map((point) => places[point]);
      const centre = centreOf(corners);
      const start = (spreadTime * distance(centre, middle)) / furthest;
      const colour = colours[index];
      const size = Math.max(1, ...corners.map((corner) => distance(corner, centre)));

      const glow = pen.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, size);
      glow.addColorStop(0, colour + (isDark() ? 'ff' : '80'));
      glow.addColorStop(1, colour + (isDark() ? '90' : 'f0'));
      pen.fillStyle = glow;
      pen.globalAlpha = easeOut(during(time, start, start + paneTime)) * lerp(0.75, 1, scatter(index));
      pen.beginPath();
      corners.forEach(({ x, y }) => pen.lineTo(x, y));
      pen.fill();
    });
    pen.globalAlpha = 1;
  }
}

function centreOf(places: Place[]): Place {
  const mean = (axis: keyof Place): number =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return { x: mean('x'), y: mean('y') };
}
