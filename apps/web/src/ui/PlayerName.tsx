import { type AccountMark, capitalised, type Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { profilePath } from '../browser/addresses.ts';
import styles from './PlayerName.module.css';

interface Props {
  readonly name: string | undefined;
  /** Left out for a hunter or a spectator, and where the side is told already. */
  readonly seat?: Seat;
  readonly you?: boolean;
  /** Needless for a bot's account. */
  readonly bot?: boolean;
  /** The name is a handle. */
  readonly account?: AccountMark | false;
  /** A handle leads to its profile. Not for use within another link, or in a match's way. */
  readonly linked?: boolean;
}

/** A guest can take any name, so account, side, self and bot are marks beside it, of a shape that no name has. */
export function PlayerName({ name, seat, you, bot, account, linked }: Props): ReactNode {
  const side = seat === undefined ? undefined : sideOf(seat);
  const marks = [side && capitalised(side), you && 'you', (bot || account === 'bot') && 'bot'].filter(
    (mark) => typeof mark === 'string',
  );
  const text = (
    <bdi translate="no" title={name}>
      {name}
    </bdi>
  );
  return (
    <span className={clsx(styles.playerName, side)}>
      {account && <span className={styles.seal} role="img" aria-label="Account" title="Has an account" />}
      {account && linked && name ? <Link href={profilePath(name)}>{text}</Link> : text}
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
  return (
    <PlayerName
      name={player?.name}
      seat={seat}
      you={seat === viewer}
      bot={player?.bot !== undefined}
      account={player?.account}
    />
  );
}
