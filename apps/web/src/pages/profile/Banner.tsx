import type { Profile } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Figure } from '../../art/Figure.tsx';
import { favouriteOf } from '../../ui/friends/championOf.ts';
import { markOf } from '../../ui/friends/markOf.ts';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { ProfileActions } from './ProfileActions.tsx';
import styles from './ProfilePage.module.css';

/** The player, beside the hero that they play most. */
export function Banner({ profile }: { profile: Profile }): ReactNode {
  const { handle, own, owner } = profile;
  return (
    <div className={styles.banner}>
      <Figure kind={favouriteOf(profile)} tint={own ? 'blue' : 'red'} className={styles.champion} />
      <div className="panel glass stack">
        <h1>
          <PlayerName name={handle} account={markOf(profile)} you={own} />
        </h1>
        {owner && (
          <p className="muted">
            A program, written by <PlayerName name={owner} account linked />
          </p>
        )}
        <div className={clsx('row', styles.deeds)}>
          <ProfileActions profile={profile} />
        </div>
      </div>
    </div>
  );
}
