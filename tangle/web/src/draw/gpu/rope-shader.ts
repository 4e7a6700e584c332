// Paints each segment of a batch's ropes. Lengths across a rope are in its widths.
import {
  glow,
  groove,
  margin,
  pitch,
  shadow,
  sheen,
  strandAcross,
  strandAlong,
  strandWidth,
  type Stripe,
} from '../lay';
import { float, vertexPreface, type Shaders } from './glsl';

/** The columns of the texture of dyes, which has a row for each rope. After them comes `tracerEvery`. */
export const tones = ['margin', 'glow', 'shadow', 'groove', 'strand', 'tracer', 'sheen'] as const;

/** From the centre line to the triangles' edge, with room to soften what is painted there. */
const plainReach = shadow.width / 2 + Math.hypot(shadow.x, shadow.y) + 0.1;
const litReach = glow.width / 2 + 0.1;

/** At a corner, the edge lies no more than this many times as far out. */
const longestMitre = 1.5;

function stripe({ width, x, y }: Stripe): string {
  return `stripe(${float(width)}, vec2(${float(x)}, ${float(y)}))`;
}

const vertex = `${vertexPreface}
uniform float ropeWidth;

out vec2 sideways;
out vec3 at; // The twist, and the distances across the rope and beyond its end.
out vec2 ropeAndLit;

vec2 way(vec4 from, vec4 to) {
  return (to.xy - from.xy) / max(distance(to.xy, from.xy), 1e-6);
}

void main() {
  vec4 before = texel(-1);
  vec4 start = texel(0);
  vec4 end = texel(1);
  vec4 after = texel(2);
  bool atEnd = corner().x > 0.0;
  float edge = corner().y;

  vec4 here = atEnd ? end : start;
  ropeAndLit = vec2(floor(here.w / 2.0), mod(here.w, 2.0));
  float reach = mix(${float(plainReach)}, ${float(litReach)}, ropeAndLit.y);

  // A rope's first and last segments reach past its ends, to hold their round caps.
  bool tip = (atEnd ? after : before).w != here.w;
  bool capped = before.w != here.w || after.w != here.w;
  float past = tip ? (atEnd ? reach : -reach) : 0.0;
  float beyond = tip ? reach : capped ? -distance(start.xy, end.xy) / ropeWidth : 0.0;

  vec2 along = way(start, end);
  vec2 sum = along + (tip ? along : atEnd ? way(end, after) : way(before, start));
  float size = max(length(sum), 1e-6);
  sideways = vec2(sum.y, -sum.x) / size * min(2.0 / size, ${float(longestMitre)});
  at = vec3(here.z + past / ${float(pitch)}, edge * reach, beyond);

  vec2 place = here.xy + ropeWidth * (edge * reach * sideways + past * along);
  // Between two ropes there is nothing to draw.
  gl_Position = onScreen(start.w == end.w ? place : vec2(0));
}`;

const fragment = `#version 300 es
precision highp float;

uniform sampler2D dyes;
uniform float pixel;

in vec2 sideways;
in vec3 at;
in vec2 ropeAndLit;
out vec4 colour;

${tones.map((tone, column) => `const int ${tone} = ${column};`).join('\n')}

vec4 dye(int column) {
  return texelFetch(dyes, ivec2(column, int(ropeAndLit.x + 0.5)), 0);
}

void paint(int tone, float cover) {
  vec4 ink = dye(tone);
  colour = mix(colour, vec4(ink.rgb, 1.0), ink.a * cover);
}

// The share of this pixel that lies in a band, at some distance from its middle.
float band(float width, float from) {
  return clamp((width / 2.0 - abs(from)) / pixel + 0.5, 0.0, 1.0);
}

float stripe(float width, vec2 moved) {
  return band(width, length(vec2(at.y - dot(moved, sideways), max(at.z, 0.0))));
}

void paintStrand() {
  const vec2 reach = vec2(${float(strandAlong)}, ${float(strandAcross)});
  const vec2 way = normalize(reach);
  float number = round(at.x - at.y * reach.x / reach.y / ${float(pitch)});
  vec2 offset = vec2((at.x - number) * ${float(pitch)}, at.y);
  float cover = band(2.0 * length(reach), dot(offset, way)) *
                band(${float(strandWidth)}, offset.x * way.y - offset.y * way.x);

  float every = round(255.0 * dye(${tones.length}).r);
  bool traced = every > 0.0 && mod(number + 0.5, every) < 1.0;
  paint(traced ? tracer : strand, cover * ${stripe(groove)});
}

void main() {
  colour = vec4(0.0);
  paint(margin, ${stripe(margin)});
  paint(glow, ropeAndLit.y * ${stripe(glow)});
  paint(shadow, ${stripe(shadow)});
  paint(groove, ${stripe(groove)});
  paintStrand();
  paint(sheen, ${stripe(sheen)});
}`;

export const ropeShaders: Shaders = { vertex, fragment };
