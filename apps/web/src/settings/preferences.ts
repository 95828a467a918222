import { flag, oneOf, settingsStore } from './settingsStore.ts';

/** How the game looks, sounds and helps, on every page. */
export const [usePreferences, prefer] = settingsStore({
  muted: flag(false),
  coach: flag(false),
  sound: flag(true),
  speed: oneOf(['normal', 'fast', 'off'] as const, 'normal'),
  hotkeys: flag(true),
  /** The prompts of a first fight with dice are over. */
  taught: flag(false),
  /** A Duel with a pool has been begun, or its lesson finished. */
  knowsDuel: flag(false),
});
