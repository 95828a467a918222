import { capitalised } from '@lairlands/core';
import type { Friend } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Figure } from '../../art/Figure.tsx';
import { challengePath, matchPath } from '../../browser/addresses.ts';
import { championOf } from '../../ui/friends/championOf.ts';
import { FollowButton } from '../../ui/friends/FollowButton.tsx';
import { PlayerName } from '../../ui/PlayerName.tsx';
import styles from './FriendCard.module.css';

export function FriendCard({
  friend: { handle, bot, online, playing, followsYou },
}: {
  friend: Friend;
}): ReactNode {
  const doing = playing ? `Playing a ${capitalised(playing.mode)}` : online ? 'Online' : 'Away';
  return (
    <li className={clsx('panel', styles.friendCard, online && styles.awake, playing && styles.atTable)}>
      <Figure kind={championOf(handle)} tint={playing ? 'red' : 'blue'} className={styles.likeness} />
      <div className={styles.whereabouts}>
        <h3>
          <PlayerName name={handle} bot={bot} account linked />
        </h3>
        <p>
          <span className={styles.lamp}>{doing}</span>
          {followsYou && <span className="muted"> · follows you</span>}
        </p>
      </div>
      <div className={styles.overtures}>
        {playing?.match && (
          <Link
            href={matchPath(playing.match, 'spectator')}
            className="button"
            aria-label={`Watch ${handle}`}
          >
            Watch
          </Link>
        )}
        <Link
          href={challengePath(handle)}
          className={clsx('button', online && !playing && 'main')}
          aria-label={`Challenge ${handle}`}
        >
          Challenge
        </Link>
        <FollowButton handle={handle} followed className="link" />
      </div>
    </li>
  );
}
