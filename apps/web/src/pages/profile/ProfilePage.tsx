import { RATED_MODES } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useProfile } from '../../api/ratingQueries.ts';
import { refusalCodeOf } from '../../api/reply.ts';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { Banner } from './Banner.tsx';
import { ModeCard } from './ModeCard.tsx';
import styles from './ProfilePage.module.css';
import { RecentMatches } from './RecentMatches.tsx';

export function ProfilePage(): ReactNode {
  const { handle = '' } = useParams();
  const query = useProfile(handle);
  const profile = query.data;
  if (refusalCodeOf(query.error) === 'unknownPlayer')
    return <DeadEnd title="Nobody by that name">{query.error?.message}</DeadEnd>;
  return (
    <Scene place="home" dim>
      <TopBar />
      <main className={clsx('page', styles.profilePage)}>
        {!profile && query.isError && <TryAgain what="This profile" failure={query} />}
        {profile && (
          <>
            <Banner profile={profile} />
            <div className={styles.modes}>
              {RATED_MODES.map((mode) => (
                <ModeCard key={mode} profile={profile} mode={mode} />
              ))}
            </div>
            <RecentMatches matches={profile.recent} />
          </>
        )}
      </main>
    </Scene>
  );
}
