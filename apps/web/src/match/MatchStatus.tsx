import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../art/Icon.tsx';
import { matchPath } from '../browser/addresses.ts';
import { usePublishOwnTurn } from '../ui/ownTurn.ts';
import styles from './MatchBar.module.css';
import { useLookingBack, usePresent, useSession } from './session/useSession.ts';
import { useOnShow } from './show/useOnShow.ts';
import { TurnClock } from './time/TurnClock.tsx';
import { useCues } from './useCues.ts';

interface Props {
  readonly viewerState: ViewerState;
  readonly className?: string;
  readonly reserve?: number;
  /** What the mode says of where the match stands. */
  readonly children?: ReactNode;
}

/** Where the match stands, its clock and its audience. Each screen has one, which also plays its sounds. */
export function MatchStatus({ viewerState, className, reserve, children }: Props): ReactNode {
  const { player } = useSession();
  const lookingBack = useLookingBack();
  const onShow = useOnShow();
  const present = usePresent();
  usePublishOwnTurn(useCues(viewerState).awaited);
  const { view, viewer, watching } = viewerState;
  const [ownSeat] = present.viewer === 'spectator' && !present.view.outcome ? present.seats : [];
  return (
    <div className={clsx(styles.matchStatus, 'panel glass', className)} data-on-show={onShow || undefined}>
      {children}
      {view.phase === 'playing' && <TurnClock view={view} reserve={reserve} />}
      {watching > 0 && (
        <span className="muted" title="Spectators">
          <Icon name="eye" /> {watching} <span className="unseen">watching</span>
        </span>
      )}
      {ownSeat !== undefined && (
        <Link href={matchPath(viewerState.match, ownSeat)} data-controls>
          Back to my seat
        </Link>
      )}
      {viewer === 'spectator' && view.game && !view.outcome && !lookingBack && !onShow && (
        <button type="button" className="link" onClick={() => player.open(-2)}>
          Look back
        </button>
      )}
    </div>
  );
}
