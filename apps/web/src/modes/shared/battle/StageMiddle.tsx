import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { skipAhead, useMatch } from '../../../match/session/Playback.ts';
import { KeyButton } from '../../../ui/KeyButton.tsx';

export function StageMiddle({ children }: { children: ReactNode }): ReactNode {
  const playing = useMatch((match) => match.playing);
  return (
    <div className="stage-middle">
      <Icon name="swords" />
      {playing && (
        <KeyButton hotkey="X" className="link skip" onClick={skipAhead}>
          Skip
        </KeyButton>
      )}
      {children}
    </div>
  );
}
