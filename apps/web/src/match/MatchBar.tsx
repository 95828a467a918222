import type { ViewerState } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Icon } from '../art/Icon.tsx';
import { matchPath } from '../browser/addresses.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { TopBar } from '../ui/TopBar.tsx';
import { ChatButton } from './chat/ChatButton.tsx';
import { hasCompany } from './chat/chatControls.ts';
import { DiceDialog } from './dice/DiceDialog.tsx';
import styles from './MatchBar.module.css';
import { ShareBox } from './ShareBox.tsx';
import { useLookingBack, useSession } from './session/useSession.ts';
import { TurnClock } from './time/TurnClock.tsx';
import { useCues } from './useCues.ts';

export function MatchBar({
  viewerState,
  className,
  children,
}: {
  viewerState: ViewerState;
  className?: string;
  children?: ReactNode;
}): ReactNode {
  const [dialog, setDialog] = useState<'share' | 'dice'>();
  const { table, player } = useSession();
  const lookingBack = useLookingBack();
  const { awaited } = useCues(viewerState);
  const { view } = viewerState;
  const present = lookingBack ? table.state : viewerState;
  const [ownSeat] = present.viewer === 'spectator' && !present.view.outcome ? present.seats : [];
  const close = (): void => setDialog(undefined);

  const tools = !table.offline && (
    <>
      {viewerState.watching > 0 && (
        <span className={styles.watchers}>
          <Icon name="eye" /> {viewerState.watching} <span className={styles.watchingWord}>watching</span>
        </span>
      )}
      {hasCompany(present) && <ChatButton />}
      <button
        type="button"
        aria-label={`Dice, sealed as ${view.commitment.slice(0, 6)}`}
        onClick={() => setDialog('dice')}
      >
        <Icon name="dice" /> <code className={styles.watchingWord}>{view.commitment.slice(0, 6)}</code>
      </button>
      <button type="button" onClick={() => setDialog('share')}>
        Share
      </button>
    </>
  );
  return (
    <>
      {awaited && <title>Your turn · Lairlands</title>}
      <TopBar className={className} tools={tools} rules={view.mode}>
        {children}
        {view.phase === 'playing' && <TurnClock view={view} />}
        {ownSeat !== undefined && (
          <Link href={matchPath(viewerState.match, ownSeat)} className={styles.ownSeat}>
            Back to my seat
          </Link>
        )}
        {viewerState.viewer === 'spectator' && view.game && !view.outcome && !lookingBack && (
          <button type="button" className="link" onClick={() => player.open(-2)}>
            Look back
          </button>
        )}
      </TopBar>
      {dialog === 'dice' && <DiceDialog viewerState={present} onClose={close} />}
      {dialog === 'share' && (
        <Dialog label="Share this match" onClose={close}>
          <h2>Share this match</h2>
          <ShareBox code={viewerState.match} />
          <button type="button" className="button" onClick={close}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}
