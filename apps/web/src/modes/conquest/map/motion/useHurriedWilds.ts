import { useEffect } from 'react';
import { useSession } from '../../../../match/session/useSession.ts';
import { isTyping } from '../../../../ui/KeyButton.tsx';

/** While the wilds are `stirring`, a press on the map or any key skips to the next turn. */
export function useHurriedWilds(stirring: boolean): void {
  const { playback } = useSession();
  useEffect(() => {
    if (!stirring) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', ({ target }) => target instanceof Element && target.closest('[data-pans]') && playback.skipAhead(), options);
    addEventListener('keydown', (event) => !event.repeat && !isTyping(event) && playback.skipAhead(), options);
    return () => listening.abort();
  }, [stirring, playback]);
}
