import { usePreferences } from './preferences.ts';

/** Each note is a pitch in hertz, the pitch that it slides to, and its length in seconds. */
const SOUNDS = {
  step: { wave: 'triangle', notes: [[220, 170, 0.06]] },
  hit: { wave: 'sawtooth', notes: [[190, 45, 0.16]] },
  heavyHit: { wave: 'sawtooth', notes: [[140, 30, 0.3]] },
  skill: { wave: 'triangle', notes: [[300, 900, 0.25]] },
  arrow: { wave: 'triangle', notes: [[520, 300, 0.1]] },
  spell: { wave: 'sine', notes: [[500, 1500, 0.3]] },
  found: { wave: 'triangle', notes: [[392, 587, 0.3]] },
  coins: { wave: 'sine', notes: [[1976, 2637, 0.15]] },
  capture: { wave: 'sawtooth', notes: [[294, 440, 0.35]] },
  defeat: { wave: 'triangle', notes: [[330, 165, 0.7]] },
  select: { wave: 'sine', notes: [[660, 720, 0.04]] },
  miss: { wave: 'sine', notes: [[700, 260, 0.14]] },
  block: {
    wave: 'square',
    notes: [
      [900, 850, 0.04],
      [1250, 1150, 0.07],
    ],
  },
  heal: {
    wave: 'sine',
    notes: [
      [440, 520, 0.09],
      [660, 780, 0.16],
    ],
  },
  build: {
    wave: 'triangle',
    notes: [
      [330, 330, 0.07],
      [494, 494, 0.12],
    ],
  },
  fall: {
    wave: 'sawtooth',
    notes: [
      [190, 45, 0.16],
      [140, 35, 0.35],
    ],
  },
  turn: {
    wave: 'sine',
    notes: [
      [587, 587, 0.12],
      [880, 880, 0.3],
    ],
  },
  fanfare: {
    wave: 'triangle',
    notes: [
      [392, 392, 0.12],
      [523, 523, 0.12],
      [659, 659, 0.12],
      [784, 784, 0.4],
    ],
  },
} as const;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.12;
let audio: AudioContext | undefined;

/** Safari lets audio start only during a gesture, and suspends it again after a call or a locked screen. */
export function keepAudioAwake(): void {
  for (const gesture of ['click', 'keydown']) addEventListener(gesture, wake, { capture: true });
}

function wake(): AudioContext | undefined {
  // Browsers keep a page silent until it has been touched.
  if (!usePreferences.getState().sound || navigator.userActivation?.hasBeenActive === false) return undefined;
  if (!audio || audio.state === 'closed') audio = new AudioContext();
  // It is refused while another program holds the speaker, and the next gesture tries again.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  return audio;
}

export function playSound(sound: Sound): void {
  const context = wake();
  // Notes given to a suspended context would all sound together when it wakes.
  if (context?.state === 'running') play(sound, context);
}

function play(sound: Sound, audio: AudioContext): void {
  const { wave, notes } = SOUNDS[sound];
  let start = audio.currentTime;
  for (const [from, to, seconds] of notes) {
    const tone = new OscillatorNode(audio, { type: wave });
    const envelope = new GainNode(audio);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
    start += seconds;
  }
}
