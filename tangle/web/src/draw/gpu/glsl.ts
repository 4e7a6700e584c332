// What the shaders share. Each texel of a batch gets two triangles, and a vertex is given only its number.
import { boardHeight, boardWidth } from '../geometry';
import { hem } from '../hem';
import { rowLength } from './batch';

export interface Shaders {
  vertex: string;
  fragment: string;
}

export const verticesPerTexel = 6;

export function float(value: number): string {
  return value.toFixed(4);
}

export const vertexPreface = `#version 300 es
uniform highp sampler2D batch;

// Some drivers get gl_VertexID wrong in a call that does not begin at 0.
layout(location = 0) in float number;

// This vertex's texel, or one so many after it.
vec4 texel(int after) {
  int index = int(number) / ${verticesPerTexel} + after;
  return texelFetch(batch, ivec2(index % ${rowLength}, index / ${rowLength}), 0);
}

// Each of the two is -1 or 1.
vec2 corner() {
  int index = int(number) % ${verticesPerTexel};
  return vec2(index == 2 || index == 3 || index == 5 ? 1 : -1, index == 1 || index > 3 ? 1 : -1);
}

vec4 onScreen(vec2 onBoard) {
  vec2 share = (onBoard + ${float(hem)}) / vec2(${float(boardWidth + 2 * hem)}, ${float(boardHeight + 2 * hem)});
  return vec4(vec2(2, -2) * (share - 0.5), 0, 1);
}
`;
