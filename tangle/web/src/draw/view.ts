import './view.css';
import { el } from '../shell/dom';
import { boardHeight, boardWidth, type Place } from './geometry';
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

  /** The canvas's own pixels to a board unit. */
  private pixels = 1;
  private readonly pen = this.canvas.getContext('2d')!;

  /** `redraw` is called whenever the canvas has lost its picture. */
  constructor(redraw: () => void, signal: AbortSignal) {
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

  /** Clears the canvas, and gives a pen that draws in board units. */
  begin(): CanvasRenderingContext2D {
    const { pixels } = this;
    this.pen.setTransform(pixels, 0, 0, pixels, hem * pixels, hem * pixels);
    this.pen.clearRect(-2 * hem, -2 * hem, boardWidth + 4 * hem, boardHeight + 4 * hem);
    return this.pen;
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
    this.pen.imageSmoothingQuality = 'medium';
    this.pixels = this.canvas.width / across;
  }
}
