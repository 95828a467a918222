import type { Conquest } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import { type ReactNode, useEffect } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { useSession } from '../../../match/session/useSession.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { useStirring } from '../useStirring.ts';
import styles from './SkipWilds.module.css';

/** Says why the map waits while a round ends. It skips to the next turn, and so does a press on the map. */
export function SkipWilds({ state }: { state: Conquest }): ReactNode {
  const stirring = useStirring(state);
  const { playback } = useSession();
  useEffect(() => {
    if (!stirring) return undefined;
    const skip = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('[data-pans]')) playback.skipAhead();
    };
    // A click is the keyboard's press on a tile.
    for (const type of ['pointerdown', 'click']) addEventListener(type, skip, true);
    return () => {
      for (const type of ['pointerdown', 'click']) removeEventListener(type, skip, true);
    };
  }, [stirring, playback]);
  if (!stirring) return null;
  return (
    <div data-panel>
      <KeyButton hotkey="X" className={clsx('button', styles.skipWilds)} onClick={() => playback.skipAhead()}>
        The round ends <Icon name="skip" /> <b>Skip</b>
      </KeyButton>
    </div>
  );
}
