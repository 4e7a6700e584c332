import { opacities } from './batch';
import { float, vertexPreface, type Shaders } from './glsl';

const vertex = `${vertexPreface}
out vec3 onSprite;
out float opacity;

void main() {
  vec4 stamp = texel(0);
  onSprite = vec3(0.5 + 0.5 * corner(), floor(stamp.w / ${float(opacities)}));
  opacity = mod(stamp.w, ${float(opacities)}) / ${float(opacities - 1)};
  gl_Position = onScreen(stamp.xy + stamp.z * corner());
}`;

const fragment = `#version 300 es
precision highp float;

uniform lowp sampler2DArray sprites;

in vec3 onSprite;
in float opacity;
out vec4 colour;

void main() {
  // The bias takes the sharper of two mipmaps.
  colour = opacity * texture(sprites, onSprite, -0.5);
}`;

export const stampShaders: Shaders = { vertex, fragment };
