import { capitalised, type Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './PlayerName.module.css';

interface Props {
  readonly name: string | undefined;
  /** Left out for a hunter or a spectator, and where the side is told already. */
  readonly seat?: Seat;
  readonly you?: boolean;
  readonly bot?: boolean;
}

/** A guest can take any name, so side, self and bot are marks beside it, of a shape that no name has. */
export function PlayerName({ name, seat, you, bot }: Props): ReactNode {
  const side = seat === undefined ? undefined : sideOf(seat);
  const marks = [side && capitalised(side), you && 'you', bot && 'bot'].filter(
    (mark) => typeof mark === 'string',
  );
  return (
    <span className={clsx(styles.playerName, side)}>
      <bdi translate="no" title={name}>
        {name}
      </bdi>
      {marks.map((mark) => (
        <span key={mark} className={styles.seatMark}>
          {mark}
        </span>
      ))}
    </span>
  );
}

export function SeatName({
  viewerState: { view, viewer },
  seat,
}: {
  viewerState: ViewerState;
  seat: Seat;
}): ReactNode {
  const player = view.players[seat];
  return <PlayerName name={player?.name} seat={seat} you={seat === viewer} bot={player?.bot !== undefined} />;
}
