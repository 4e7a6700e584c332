import { settings } from './settings';

/** Every sound is a plucked string or a knock on wood, made on the spot: there are no sound files. */

const lowestPitch = 196; // Hz, the G below middle C
const pentatonic = [0, 2, 4, 7, 9]; // semitones: any of these sound well together
const ringTime = 1.8; // seconds that a string is heard for
const period = 128; // samples: one string is made, and played faster or slower for each note

let audio: AudioContext | undefined;
let string: AudioBuffer | undefined;

function output(): AudioContext | undefined {
  if (settings().sound === 'off' || navigator.userActivation?.hasBeenActive === false) {
    return undefined;
  }
  audio ??= new AudioContext();
  string ??= makeString(audio);
  if (audio.state !== 'running') {
    audio.resume().catch(() => undefined);
  }
  return audio;
}

// Opening the device takes too long for a frame of play, and Safari allows it only in a gesture.
addEventListener('click', output, { capture: true });

/** Karplus and Strong's string: a burst of noise, averaged with itself one period later. */
function makeString(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, ringTime * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);

  for (let i = 0; i <= period; i++) {
    const phase = (2 * Math.PI * i) / period;
    samples[i] = 0.6 * Math.sin(phase) + 0.25 * Math.sin(2 * phase) + 0.2 * (Math.random() - 0.5);
  }
  for (let i = period + 1; i < samples.length; i++) {
    samples[i] = 0.497 * (samples[i - period] + samples[i - period - 1]);
  }
  return buffer;
}

function fadeOut(context: AudioContext, volume: number, start: number, seconds: number): GainNode {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.004);
  gain.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  gain.connect(context.destination);
  return gain;
}

/** Plucks a note of the scale, 0 being the lowest, after `delay` seconds. */
export function pluck(note: number, volume = 0.2, delay = 0): void {
  const context = output();
  if (!context) {
    return;
  }

  const semitones = 12 * Math.floor(note / pentatonic.length) + pentatonic[note % pentatonic.length];
  const playbackRate = (lowestPitch * 2 ** (semitones / 12) * (period + 0.5)) / context.sampleRate;
  const start = context.currentTime + delay;
  const source = new AudioBufferSourceNode(context, { buffer: string, playbackRate });
  source.connect(fadeOut(context, volume, start, ringTime));
  source.start(start);
}

function knock(pitch: number, volume: number, seconds = 0.09): void {
  const context = output();
  if (!context) {
    return;
  }
  const start = context.currentTime;
  const source = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
  source.frequency.exponentialRampToValueAtTime(pitch / 2, start + seconds);
  source.connect(fadeOut(context, volume, start, seconds));
  source.start(start);
  source.stop(start + seconds);
}

const cues = {
  grab: () => knock(520, 0.12),
  drop: () => knock(300, 0.16),
  undo: () => knock(400, 0.08),
  refuse: () => knock(130, 0.22, 0.2),
  win: () => {
    knock(900, 0.25, 0.05);
    knock(140, 0.4, 0.25);
    [0, 3, 5, 7, 8, 10].forEach((note, order) => pluck(note, 0.16, order * 0.035));
  },
};

export function playSound(cue: keyof typeof cues): void {
  cues[cue]();
}

/** A haptic tick of so many milliseconds, on devices that have one. */
export function vibrate(pattern: number | number[]): void {
  if (settings().haptics === 'on' && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(pattern);
  }
}
