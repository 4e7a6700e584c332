import { dye } from '../draw/dye';
import { FrameLoop } from '../draw/frames';
import { during, easeInOut, placeAt } from '../draw/geometry';
import { paintNode } from '../draw/hardware';
import { paintRope } from '../draw/rope';
import { el, svg } from '../shell/dom';
import { isDark, onSettingsChange, reducedMotion } from '../shell/settings';

/** The word "tangle" in joined-up writing, a cord to a letter, and last the bar of the t. */
const letters = [
  ['#d9532f', 'M6 61C16 57 26 36 29 11C26 28 21 50 26 58C30 63 38 58 42 48'],
  ['#e6a623', 'M61 38C51 32 41 43 42 53C44 64 57 60 62 38C60 48 59 60 65 60C71 60 75 46 78 36'],
  ['#4d9a4a', 'M78 36C77 45 76 53 75 61C78 46 84 36 90 37C97 38 89 58 95 60C100 61 104 55 107 48'],
  [
    '#23948b',
    'M126 38C116 32 106 43 107 53C109 64 122 60 127 38C125 55 124 72 120 83C116 93 104 90 108 80C112 70 131 65 140 55',
  ],
  ['#3b78c9', 'M140 55C151 43 160 20 155 11C150 4 142 22 142 42C142 56 146 62 153 60'],
  ['#a05fc0', 'M153 60C162 58 176 49 175 40C174 33 163 36 162 47C161 60 172 63 181 58C187 55 191 51 194 45'],
  ['#d9532f', 'M13 31C22 31 33 29 44 25'],
];

const width = 200;
const height = 98;
const cordWidth = 4.3;
const sampleSpacing = 1.2;
const secondsPerLetter = 0.16;

/** It writes itself once; on coming back to the screen it is simply there. */
let written = 0;

function sample(d: string): number[] {
  const path = svg('path', { d });
  const length = path.getTotalLength();
  const steps = Math.round(length / sampleSpacing);
  return Array.from({ length: steps + 1 }, (_, i) => path.getPointAtLength((length * i) / steps)).flatMap(
    ({ x, y }) => [x, y],
  );
}

export function logo(signal: AbortSignal): HTMLCanvasElement {
  const pixels = 2.2 * Math.min(devicePixelRatio, 2.5);
  const canvas = el('canvas', { width: Math.round(width * pixels), height: Math.round(height * pixels) });
  const pen = canvas.getContext('2d')!;
  const cords = letters.map(([colour, d]) => ({ colour, points: sample(d) }));
  const writingTime = letters.length * secondsPerLetter;
  pen.scale(pixels, pixels);
  pen.imageSmoothingQuality = 'medium';

  const frames = new FrameLoop((seconds) => {
    written = reducedMotion() ? writingTime : written + seconds;
    const progress = easeInOut(during(written, 0, writingTime)) * letters.length;

    pen.clearRect(0, 0, width, height);
    cords.forEach(({ colour, points }, index) => {
      const count = Math.round((during(progress, index, index + 1) * points.length) / 2);
      paintRope(pen, points, { first: 0, count }, dye(colour, Number(isDark())), cordWidth);
    });
    paintNode(pen, 'pin', placeAt(cords[0].points, 0), 3.8);
    if (progress >= 6) {
      paintNode(pen, 'pin', placeAt(cords[5].points.slice(-2), 0), 3.8);
    }
    return written < writingTime;
  }, signal);

  frames.wake();
  onSettingsChange(() => frames.wake(), signal);
  return canvas;
}
