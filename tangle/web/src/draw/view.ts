import './view.css';
import { el } from '../shell/dom';
import { brushOf, type Brush } from './brush';
import type { FrameLoop } from './frames';
import { boardHeight, boardWidth, type Place } from './geometry';
import { GpuLayer } from './gpu/layer';
import { hem } from './hem';

/** Denser screens than this gain nothing that can be seen, and pay for every pixel. */
export const greatestDensity = 2.5;

/** The board's cloth and canvas, kept as large as `element` allows. */
export class BoardView {
  readonly canvas = el('canvas');
  readonly cloth = el('div', { class: 'cloth' }, this.canvas);
  readonly element = el('div', { class: 'board-view' }, this.cloth);

  /** CSS pixels to a board unit. */
  scale = 1;

  private readonly context = this.canvas.getContext('2d')!;
  private readonly layer?: GpuLayer;
  private penUsed = false;

  /**
   * `redraw` is called whenever the canvas has been fitted anew, and so has lost its picture. A board that
   * moves gives its `frames`, and is worth a layer for WebGL.
   */
  constructor(redraw: () => void, signal: AbortSignal, frames?: FrameLoop) {
    if (frames) {
      this.layer = new GpuLayer(() => frames.wake(), signal);
      this.canvas.before(this.layer.canvas);
    }

    const refit = (): void => {
      this.fit();
      redraw();
    };
    const observer = new ResizeObserver(refit);
    observer.observe(this.element);
    signal.addEventListener('abort', () => observer.disconnect());
    this.canvas.addEventListener('contextrestored', refit);

    // Otherwise Chromium starts an unseen fling after a quick drag, and spends the next tap on ending it.
    this.element.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }

  /** Draws in board units, over what a brush paints. A frame that never asks for it is quicker. */
  get pen(): CanvasRenderingContext2D {
    if (!this.penUsed) {
      const pixels = this.canvas.width / (boardWidth + 2 * hem);
      this.context.setTransform(pixels, 0, 0, pixels, hem * pixels, hem * pixels);
      this.penUsed = true;
    }
    return this.context;
  }

  private clear(): void {
    this.layer?.clear();
    if (this.penUsed) {
      this.context.clearRect(-2 * hem, -2 * hem, boardWidth + 4 * hem, boardHeight + 4 * hem);
      this.penUsed = false;
    }
  }

  /** Clears the board, and gives the pen. */
  begin(): CanvasRenderingContext2D {
    this.clear();
    return this.pen;
  }

  /** Clears the board, and calls `paint` with the quickest brush that there is. */
  beginWithBrush(paint: (brush: Brush) => void): void {
    this.clear();
    if (!this.layer?.draw(paint)) {
      paint(brushOf(this.pen));
    }
  }

  toBoard(clientX: number, clientY: number): Place {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: (clientX - left) / this.scale - hem, y: (clientY - top) / this.scale - hem };
  }

  private fit(): void {
    const across = boardWidth + 2 * hem;
    const down = boardHeight + 2 * hem;
    const density = Math.min(devicePixelRatio, greatestDensity);
    this.scale = Math.max(0.5, Math.min(this.element.clientWidth / across, this.element.clientHeight / down));

    this.cloth.style.setProperty('--unit', `${this.scale}px`);
    this.cloth.style.width = `${across * this.scale}px`;
    this.cloth.style.height = `${down * this.scale}px`;
    this.canvas.width = Math.round(across * this.scale * density);
    this.canvas.height = Math.round(down * this.scale * density);
    this.layer?.resize(this.canvas.width, this.canvas.height);
    this.penUsed = false;
    this.context.imageSmoothingQuality = 'medium';
  }
}
