import { channels, type Dye } from '../dye';
import { boardWidth } from '../geometry';
import { hem } from '../hem';
import { spriteSize, type Sprite } from '../sprite';
import { rowLength, type Batch } from './batch';
import { verticesPerTexel, type Shaders } from './glsl';
import { ropeShaders, tones } from './rope-shader';
import { stampShaders } from './stamp-shader';

type Gl = WebGL2RenderingContext;

/** The shaders' textures, by their units. The last stays active between frames. */
const samplers = ['dyes', 'sprites', 'batch'] as const;

function link(gl: Gl, { vertex, fragment }: Shaders): WebGLProgram | null {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(kind);
    if (!shader) {
      return null;
    }
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    return null;
  }
  gl.useProgram(program);
  samplers.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
  return program;
}

/** Draws a batch in two calls. It lasts only as long as its context is not lost. */
export class Renderer {
  private spritesLoaded = 0;
  private texelsHeld = 0;

  private constructor(
    private readonly gl: Gl,
    private readonly ropes: WebGLProgram,
    private readonly stamps: WebGLProgram,
  ) {
    for (const name of samplers) {
      const kind = name === 'sprites' ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
      this.activate(name);
      gl.bindTexture(kind, gl.createTexture());
      gl.texParameteri(
        kind,
        gl.TEXTURE_MIN_FILTER,
        name === 'sprites' ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST,
      );
      gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, name === 'sprites' ? gl.LINEAR : gl.NEAREST);
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribPointer(0, 1, gl.FLOAT, false, 0, 0);
    gl.enableVertexAttribArray(0);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Null if the context is lost, or its driver refuses the shaders. */
  static on(gl: Gl): Renderer | null {
    const ropes = gl.isContextLost() ? null : link(gl, ropeShaders);
    const stamps = ropes && link(gl, stampShaders);
    return ropes && stamps && new Renderer(gl, ropes, stamps);
  }

  draw(batch: Batch): void {
    const { gl } = this;
    const { count, ropeTexels, texels } = batch;
    gl.useProgram(this.ropes);
    if (batch.stale) {
      this.prepare(batch);
      batch.stale = false;
    }
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      rowLength,
      Math.ceil(count / rowLength),
      gl.RGBA,
      gl.FLOAT,
      texels,
    );

    // A segment is drawn by its first point, and looks one point back and two ahead.
    gl.drawArrays(gl.TRIANGLES, verticesPerTexel, verticesPerTexel * Math.max(0, ropeTexels - 3));
    gl.useProgram(this.stamps);
    gl.drawArrays(gl.TRIANGLES, verticesPerTexel * ropeTexels, verticesPerTexel * (count - ropeTexels));
  }

  private activate(sampler: (typeof samplers)[number]): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + samplers.indexOf(sampler));
  }

  private prepare({ dyes, sprites, ropeWidth, texels }: Batch): void {
    const { gl } = this;
    const pixel = (boardWidth + 2 * hem) / gl.drawingBufferWidth;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform1f(gl.getUniformLocation(this.ropes, 'ropeWidth'), ropeWidth);
    gl.uniform1f(gl.getUniformLocation(this.ropes, 'pixel'), pixel / ropeWidth);

    this.loadDyes(dyes);
    if (sprites.length > this.spritesLoaded) {
      this.loadSprites(sprites);
    }
    this.activate('batch');
    if (texels.length / 4 > this.texelsHeld) {
      this.makeRoom(texels.length / 4);
    }
  }

  private makeRoom(texels: number): void {
    const { gl } = this;
    const numbers = new Float32Array(verticesPerTexel * texels).map((_, vertex) => vertex);
    gl.bufferData(gl.ARRAY_BUFFER, numbers, gl.STATIC_DRAW);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, rowLength, texels / rowLength, 0, gl.RGBA, gl.FLOAT, null);
    this.texelsHeld = texels;
  }

  private loadDyes(dyes: Dye[]): void {
    const { gl } = this;
    const row = (dye: Dye): number[] => [
      ...tones.flatMap((tone) => channels(dye[tone])),
      dye.tracerEvery,
      0,
      0,
      0,
    ];
    const bytes = Uint8Array.from(dyes.flatMap(row));
    this.activate('dyes');
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGBA8,
      tones.length + 1,
      dyes.length,
      0,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      bytes,
    );
  }

  private loadSprites(sprites: Sprite[]): void {
    const { gl } = this;
    const kind = gl.TEXTURE_2D_ARRAY;
    this.activate('sprites');
    gl.texImage3D(
      kind,
      0,
      gl.RGBA8,
      spriteSize,
      spriteSize,
      sprites.length,
      0,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      null,
    );
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    sprites.forEach(({ pixels }, layer) =>
      gl.texSubImage3D(kind, 0, 0, 0, layer, spriteSize, spriteSize, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels),
    );
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.generateMipmap(kind);
    this.spritesLoaded = sprites.length;
  }
}
