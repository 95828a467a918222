import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { useSession, useShown } from '../../../match/session/useSession.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';

export function StageMiddle({ children }: { children: ReactNode }): ReactNode {
  const { playback } = useSession();
  const playing = useShown((shown) => shown.playing);
  return (
    <div className="stage-middle">
      <Icon name="swords" />
      {playing && (
        <KeyButton hotkey="X" className="link skip" onClick={() => playback.skipAhead()}>
          Skip
        </KeyButton>
      )}
      {children}
    </div>
  );
}
