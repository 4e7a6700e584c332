import { el } from '../../shell/dom';
import type { Brush } from '../brush';
import { Batch } from './batch';
import { Renderer } from './renderer';

/**
 * A canvas on which WebGL paints a board in a few calls, where a pen takes thousands. It stays hidden
 * without a graphics processor, and while the system has taken that away.
 */
export class GpuLayer {
  readonly canvas = el('canvas', { class: 'gpu-layer' });

  private readonly gl = this.canvas.getContext('webgl2', {
    antialias: false,
    depth: false,
    failIfMajorPerformanceCaveat: true,
  });
  private readonly batch = new Batch();
  private renderer: Renderer | null = null;
  private blank = true;

  /** `redraw` is called when the graphics processor is lost or given back. */
  constructor(redraw: () => void, signal: AbortSignal) {
    const restart = (event: Event): void => {
      event.preventDefault(); // Without this, a lost context is not given back.
      this.start();
      redraw();
    };
    this.canvas.addEventListener('webglcontextlost', restart, { signal });
    this.canvas.addEventListener('webglcontextrestored', restart, { signal });

    // A page may have only a few contexts.
    signal.addEventListener('abort', () => {
      this.gl?.getExtension('WEBGL_lose_context')?.loseContext();
      this.start();
    });
    this.start();
  }

  resize(width: number, height: number): void {
    Object.assign(this.canvas, { width, height });
    this.batch.stale = true;
  }

  clear(): void {
    if (!this.blank) {
      this.gl?.clear(this.gl.COLOR_BUFFER_BIT);
      this.blank = true;
    }
  }

  /** Returns false, and does not call `paint`, if the board must be drawn in some other way. */
  draw(paint: (brush: Brush) => void): boolean {
    if (!this.renderer) {
      return false;
    }
    this.batch.clear();
    paint(this.batch);
    this.renderer.draw(this.batch);
    this.blank = false;
    return true;
  }

  private start(): void {
    this.renderer = this.gl && Renderer.on(this.gl);
    this.batch.stale = true;
    this.canvas.hidden = !this.renderer;
  }
}
