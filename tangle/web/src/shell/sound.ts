import { settings } from './settings';

/** Every sound is a plucked string or a knock on wood, made on the spot: there are no sound files. */

const lowestPitch = 196; // Hz, the G below middle C
const pentatonic = [0, 2, 4, 7, 9]; // semitones: any of these sound well together
const period = 128; // samples: one string is made, and played faster or slower for each note
const sampleRate = 48_000;
const attack = 0.004; // seconds

/** The pitch in Hz, the volume and the seconds of each knock. */
const knocks = {
  grab: [520, 0.12, 0.09],
  drop: [300, 0.16, 0.09],
  undo: [400, 0.08, 0.09],
  refuse: [130, 0.22, 0.2],
  snap: [900, 0.25, 0.05],
  thump: [140, 0.4, 0.25],
} as const;
type Knock = keyof typeof knocks;

/** Sounds are made once, with their fades, so that playing one takes little of a frame. */
interface Speaker {
  audio: AudioContext;
  string: AudioBuffer;
  knocks: Map<string, AudioBuffer>;
  volumes: Map<number, GainNode>;
}

let speaker: Speaker | undefined;

function output(): Speaker | undefined {
  if (settings().sound === 'off' || (!speaker && navigator.userActivation?.hasBeenActive === false)) {
    return undefined;
  }
  speaker ??= {
    audio: new AudioContext(),
    string: faded(makeString(1.8)),
    knocks: new Map(
      Object.entries(knocks).map(([name, [pitch, , seconds]]) => [name, faded(makeKnock(pitch, seconds))]),
    ),
    volumes: new Map(),
  };
  if (speaker.audio.state !== 'running') {
    speaker.audio.resume().catch(() => undefined);
  }
  return speaker;
}

// Opening the device takes too long for a frame of play, and Safari allows it only in a gesture.
addEventListener('click', output, { capture: true });

/** Karplus and Strong's string: a burst of noise, averaged with itself one period later. */
function makeString(seconds: number): Float32Array {
  const samples = new Float32Array(seconds * sampleRate);
  for (let i = 0; i <= period; i++) {
    const phase = (2 * Math.PI * i) / period;
    samples[i] = 0.6 * Math.sin(phase) + 0.25 * Math.sin(2 * phase) + 0.2 * (Math.random() - 0.5);
  }
  for (let i = period + 1; i < samples.length; i++) {
    samples[i] = 0.497 * (samples[i - period] + samples[i - period - 1]);
  }
  return samples;
}

/** A triangle wave that falls by an octave. */
function makeKnock(pitch: number, seconds: number): Float32Array {
  return new Float32Array(seconds * sampleRate).map((_, i, { length }) => {
    const cycles = (pitch * seconds * (1 - 2 ** (-i / length))) / Math.LN2;
    return Math.asin(Math.sin(2 * Math.PI * cycles)) / (Math.PI / 2);
  });
}

/** It begins without a click, and ends 50 dB down. */
function faded(samples: Float32Array): AudioBuffer {
  const { length } = samples;
  const buffer = new AudioBuffer({ length, sampleRate });
  const channel = buffer.getChannelData(0);
  for (let i = 0; i < length; i++) {
    channel[i] = samples[i] * Math.min(1, i / (attack * sampleRate)) * Math.exp((-5.8 * i) / length);
  }
  return buffer;
}

function play(sound: Knock | 'string', volume: number, playbackRate = 1, delay = 0): void {
  const speaker = output();
  if (!speaker) {
    return;
  }
  const { audio, volumes } = speaker;
  let gain = volumes.get(volume);
  if (!gain) {
    gain = new GainNode(audio, { gain: volume });
    gain.connect(audio.destination);
    volumes.set(volume, gain);
  }
  const buffer = sound === 'string' ? speaker.string : speaker.knocks.get(sound);
  const source = new AudioBufferSourceNode(audio, { buffer, playbackRate });
  source.connect(gain);
  source.start(delay && audio.currentTime + delay);
}

/** Plucks a note of the scale, 0 being the lowest, after `delay` seconds. */
export function pluck(note: number, volume = 0.2, delay = 0): void {
  const semitones = 12 * Math.floor(note / pentatonic.length) + pentatonic[note % pentatonic.length];
  play('string', volume, (lowestPitch * 2 ** (semitones / 12) * (period + 0.5)) / sampleRate, delay);
}

export function playSound(cue: Knock | 'win'): void {
  if (cue === 'win') {
    playSound('snap');
    playSound('thump');
    [0, 3, 5, 7, 8, 10].forEach((note, order) => pluck(note, 0.16, order * 0.035));
  } else {
    play(cue, knocks[cue][1]);
  }
}

/** A haptic tick of so many milliseconds, on devices that have one. */
export function vibrate(pattern: number | number[]): void {
  if (settings().haptics === 'on' && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(pattern);
  }
}
