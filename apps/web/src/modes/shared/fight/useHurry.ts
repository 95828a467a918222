import { useEffect } from 'react';
import { hotkeyOf } from '../../../browser/hotkeyOf.ts';
import { useSession } from '../../../match/session/useSession.ts';
import { usePreferences } from '../../../settings/preferences.ts';
import { isTyping } from '../../../ui/KeyButton.tsx';

function reachesForDice(event: Event): boolean {
  if (event instanceof KeyboardEvent)
    return !isTyping(event) && usePreferences.getState().hotkeys && /[1-6]/.test(hotkeyOf(event) ?? '');
  return (
    event.target instanceof Element && event.target.closest('[data-tray], [data-action], [data-who]') !== null
  );
}

/** While the monsters are `replying`, a press on the dice, a card or a fighter skips to the next roll. */
export function useHurry(replying: boolean): void {
  const { playback } = useSession();
  useEffect(() => {
    if (!replying) return undefined;
    const skip = (event: Event): void => {
      if (reachesForDice(event)) playback.skipAhead();
    };
    for (const type of ['click', 'keydown']) addEventListener(type, skip);
    return () => {
      for (const type of ['click', 'keydown']) removeEventListener(type, skip);
    };
  }, [replying, playback]);
}
