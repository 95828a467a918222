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

function wake(): AudioContext | undefined {
  // Browsers keep a page silent until it has been touched.
  if (!usePreferences.getState().sound || navigator.userActivation?.hasBeenActive === false) return undefined;
  // No first screen waits for the sounds, and without them the game is only silent.
  synthesizer ??= import('./sounds/synthesizer.ts').catch(() => undefined);
  if (!audio || audio.state === 'closed') audio = new AudioContext();
  // It is refused while another program holds the speaker, and the next gesture tries again.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  return audio;
}

export function playSound(sound: Sound): void {
  const context = wake();
  // Notes given to a suspended context would all sound together when it wakes.
  if (context?.state === 'running') void synthesizer?.then((loaded) => loaded?.synthesize(sound, context));
}
