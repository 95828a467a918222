import { usePreferences } from './preferences.ts';
import type { Sound } from './sounds/recipes.ts';

export type { Sound };

type Synthesizer = typeof import('./sounds/synthesizer.ts');

let audio: AudioContext | undefined;
let synthesizer: Promise<Synthesizer | undefined> | undefined;

/** Safari lets audio start only during a gesture, and suspends it again after a call or a locked screen. */
export function keepAudioAwake(): void {
  for (const gesture of ['click', 'touchend', 'keydown']) addEventListener(gesture, wake, { capture: true });
}

/** Opening the speaker and building the echo are slow, so a match does both before its first tap. */
export function prepareSounds(): AudioContext | undefined {
  if (!usePreferences.getState().sound) return undefined;
  if (audio && audio.state !== 'closed') return audio;
  const context = new AudioContext();
  // No first screen waits for the sounds, and without them the game is only silent.
  synthesizer ??= import('./sounds/synthesizer.ts').catch(() => undefined);
  void synthesizer.then((loaded) => loaded?.rigUp(context));
  audio = context;
  return context;
}

function wake(): AudioContext | undefined {
  // Browsers keep a page silent until it has been touched.
  const context = navigator.userActivation?.hasBeenActive === false ? undefined : prepareSounds();
  // It is refused while another program holds the speaker, and the next gesture tries again.
  if (context && context.state !== 'running') context.resume().catch(() => {});
  return context;
}

export function playSound(sound: Sound): void {
  const context = wake();
  // Notes given to a suspended context would all sound together when it wakes.
  if (context?.state === 'running') void synthesizer?.then((loaded) => loaded?.synthesize(sound, context));
}
