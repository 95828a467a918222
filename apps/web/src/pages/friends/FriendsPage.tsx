import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useChallenges, useFriends } from '../../api/friendQueries.ts';
import { useGuest } from '../../api/queries.ts';
import { linkTo, profilePath } from '../../browser/addresses.ts';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { ChallengeList } from '../../ui/friends/ChallengeList.tsx';
import { FollowButton } from '../../ui/friends/FollowButton.tsx';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { PushSwitch } from '../../ui/PushSwitch.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { AccountsOnly } from './AccountsOnly.tsx';
import { FindPlayer } from './FindPlayer.tsx';
import { FriendCard } from './FriendCard.tsx';
import styles from './FriendsPage.module.css';

const ALONE: readonly Prop[] = [
  ['scenery/forest-0', 27, 62, 30],
  ['scenery/forest-1', 72, 60, 26],
  ['fighters/warrior-blue', 50, 78, 52],
];

export function FriendsPage(): ReactNode {
  return (
    <Scene place="home" dim>
      <TopBar />
      <main className={clsx('page narrow', styles.friendsPage)}>
        <header>
          <h1>Friends</h1>
          <p>See who is on, watch them play, and throw down the gauntlet.</p>
        </header>
        <AccountsOnly>
          <FindPlayer />
          <Challenges />
          <Follows />
          <BeingFound />
        </AccountsOnly>
      </main>
    </Scene>
  );
}

function Challenges(): ReactNode {
  const lists = useChallenges();
  if (Object.values(lists).every((list) => !list.length)) return null;
  return (
    <section aria-label="Challenges">
      <ChallengeList {...lists} />
    </section>
  );
}

function Follows(): ReactNode {
  const query = useFriends();
  if (!query.data) return query.isError && <TryAgain what="Your friends" failure={query} />;
  const { following, followers } = query.data;
  const online = following.filter((friend) => friend.online).length;
  return (
    <>
      {following.length > 0 ? (
        <section className="stack">
          <h2>
            You follow <small className="muted">{`${online} of ${following.length} online`}</small>
          </h2>
          <ul className={styles.fellowship}>
            {following.map((friend) => (
              <FriendCard key={friend.handle} friend={friend} />
            ))}
          </ul>
        </section>
      ) : (
        <div className={clsx('panel glass stack', styles.campfire)}>
          <Diorama props={ALONE} isle={80} className={styles.alone} />
          <p>You follow nobody yet. Type a handle above, or press Follow on a rival’s profile.</p>
        </div>
      )}
      {followers.length > 0 && (
        <section className="stack">
          <h2>They follow you</h2>
          <ul className={styles.fellowship}>
            {followers.map((handle) => (
              <li key={handle} className={clsx('panel glass', styles.follower)}>
                <PlayerName name={handle} account linked />
                <FollowButton handle={handle} followed={false} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function BeingFound(): ReactNode {
  const handle = useGuest().data?.name ?? '';
  return (
    <div className={clsx('panel glass', styles.beingFound)}>
      <PushSwitch />
      <details>
        <summary>Show my profile as a QR code</summary>
        <QrCode text={linkTo(profilePath(handle))} label="QR code of your profile" />
      </details>
    </div>
  );
}
