import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useGuest, usePastMatches } from '../../api/queries.ts';
import { Figure } from '../../art/Figure.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { BlockedList } from './BlockedList.tsx';
import { DeviceLink } from './DeviceLink.tsx';
import styles from './GuestPage.module.css';
import { NameForm } from './NameForm.tsx';
import { PastMatches } from './PastMatches.tsx';
import { RecordTables } from './RecordTables.tsx';
import { WaysIn } from './WaysIn.tsx';

export function GuestPage(): ReactNode {
  const guest = useGuest();
  const { name, account, moderator } = guest.data ?? {};
  // The hero of their last match.
  const hero = usePastMatches(0).data?.rows[0]?.hero ?? 'warrior';
  return (
    <Scene place="home" dim>
      <TopBar />
      <main className={clsx('page', styles.guestPage)}>
        <div className={styles.guest}>
          <Figure kind={hero} tint="blue" className={styles.favourite} />
          <div className="panel glass stack">
            <h1>{name ?? 'You'}</h1>
            {guest.isError && <TryAgain what="Your name" failure={guest} />}
            {name && !account && <NameForm name={name} />}
            {name && <WaysIn name={name} account={account} />}
            {moderator && (
              <Link href="/moderation" className="button">
                Moderator’s desk
              </Link>
            )}
          </div>
        </div>
        <div className={styles.records}>
          <RecordTables />
        </div>
        <PastMatches />
        <BlockedList />
        <DeviceLink account={account === true} />
      </main>
    </Scene>
  );
}
