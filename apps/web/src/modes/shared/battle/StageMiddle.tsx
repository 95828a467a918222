import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { useSession, useShown } from '../../../match/session/useSession.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import styles from './StageMiddle.module.css';

export function StageMiddle({ children }: { children: ReactNode }): ReactNode {
  const { playback } = useSession();
  const playing = useShown((shown) => shown.playing);
  return (
    <div className={styles.stageMiddle}>
      <Icon name="swords" />
      {playing && (
        <KeyButton hotkey="X" className={clsx('link', styles.skip)} onClick={() => playback.skipAhead()}>
          Skip
        </KeyButton>
      )}
      {children}
    </div>
  );
}
