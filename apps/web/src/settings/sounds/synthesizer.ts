import type { Layer } from './layers.ts';
import { isTune, RECIPES, type Sound } from './recipes.ts';

/** An effect is played up to this much faster or slower, so that repeats do not grate. */
const VARIATION = 0.07;
/** Even a blow takes this long to swell, or it would click. */
const SHORTEST_ATTACK = 0.003;
/** What is left of a layer's level at its end. */
const FADED = 0.002;
const HALL_SECONDS = 1;
const ECHO_LEVEL = 0.5;

/** What all the sounds of one context share. */
interface Rig {
  readonly noise: AudioBuffer;
  readonly dry: AudioNode;
  readonly hall: AudioNode;
}

const rigs = new WeakMap<BaseAudioContext, Rig>();

/** Random samples, as loud as `shape` says from their start (0) to their end (1). */
function hiss(audio: BaseAudioContext, seconds: number, shape: (share: number) => number): AudioBuffer {
  const length = seconds * audio.sampleRate;
  const buffer = audio.createBuffer(1, length, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < length; at++) samples[at] = (2 * Math.random() - 1) * shape(at / length);
  return buffer;
}

/** Builds what the context's sounds share, unless it has that already. */
export function rigUp(audio: BaseAudioContext): Rig {
  const built = rigs.get(audio);
  if (built) return built;
  // However many sounds pile up, this bends their sum to stay below full scale.
  const curve = Float32Array.from({ length: 257 }, (_, index) => Math.tanh(index / 128 - 1));
  const dry = new WaveShaperNode(audio, { curve });
  dry.connect(audio.destination);
  const hall = new GainNode(audio);
  hall.connect(dry);
  hall
    .connect(new ConvolverNode(audio, { buffer: hiss(audio, HALL_SECONDS, (share) => (1 - share) ** 3) }))
    .connect(new GainNode(audio, { gain: ECHO_LEVEL }))
    .connect(dry);
  const rig = { noise: hiss(audio, 1, () => 1), dry, hall };
  rigs.set(audio, rig);
  return rig;
}

function playLayer(audio: BaseAudioContext, noise: AudioBuffer, layer: Layer, speed: number): AudioNode {
  const { wave, pitches, level, delay = 0, attack = SHORTEST_ATTACK, hold = 0, cutoffs } = layer;
  const start = audio.currentTime + delay / speed;
  const seconds = layer.seconds / speed;
  const glide = (frequency: AudioParam, stops: readonly number[]): void => {
    for (const [index, stop] of stops.entries()) {
      if (index === 0) frequency.setValueAtTime(stop * speed, start);
      else
        frequency.exponentialRampToValueAtTime(stop * speed, start + (seconds * index) / (stops.length - 1));
    }
  };
  const filter = (type: BiquadFilterType, stops: readonly number[]): AudioNode => {
    const node = new BiquadFilterNode(audio, { type });
    glide(node.frequency, stops);
    return node;
  };

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + attack / speed)
    .setValueAtTime(level, start + (attack + hold) / speed)
    .exponentialRampToValueAtTime(level * FADED, start + seconds);

  if (wave === 'noise') {
    const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
    source.start(start, Math.random() * noise.duration);
    source.stop(start + seconds);
    return source.connect(filter('bandpass', pitches)).connect(envelope);
  }
  const source = new OscillatorNode(audio, { type: wave });
  glide(source.frequency, pitches);
  source.start(start);
  source.stop(start + seconds);
  return (cutoffs ? source.connect(filter('lowpass', cutoffs)) : source).connect(envelope);
}

export function synthesize(sound: Sound, audio: BaseAudioContext): void {
  const { noise, dry, hall } = rigUp(audio);
  const tune = isTune(sound);
  const speed = tune ? 1 : 1 + (2 * Math.random() - 1) * VARIATION;
  for (const layer of RECIPES[sound]) playLayer(audio, noise, layer, speed).connect(tune ? hall : dry);
}
