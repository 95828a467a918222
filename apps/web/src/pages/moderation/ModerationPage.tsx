import { keysOf } from '@lairlands/core';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useGuest } from '../../api/queries.ts';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { AuditLog } from './AuditLog.tsx';
import styles from './ModerationPage.module.css';
import { Players } from './Players.tsx';
import { Reports } from './Reports.tsx';

const WATCH: readonly Prop[] = [
  ['scenery/capital-romans-3-blue', 26, 62, 48],
  ['figures/paladin-blue', 46, 84, 66],
  ['figures/gremlin-monster', 78, 78, 58],
];

const TABS = { Reports, Players, Log: AuditLog };

export function ModerationPage(): ReactNode {
  const guest = useGuest();
  const [tab, setTab] = useState<keyof typeof TABS>('Reports');
  const Tab = TABS[tab];
  if (guest.data && !guest.data.moderator) {
    const signIn = !guest.data.account && (
      <Link href="/sign-in" className="button">
        Sign in
      </Link>
    );
    return (
      <DeadEnd title="Moderators only" action={signIn}>
        Whoever runs this server names its moderators.
      </DeadEnd>
    );
  }
  return (
    <Scene place="home" dim>
      <TopBar />
      <main className={clsx('page', styles.desk)}>
        <div className={styles.masthead}>
          <Diorama props={WATCH} isle={92} />
          <div className="panel glass stack">
            <h1>Moderation</h1>
            <nav className={styles.tabs} aria-label="Desk">
              {keysOf(TABS).map((each) => (
                <button
                  key={each}
                  type="button"
                  className="button"
                  aria-pressed={each === tab}
                  onClick={() => setTab(each)}
                >
                  {each}
                </button>
              ))}
            </nav>
          </div>
        </div>
        {guest.isError && <TryAgain what="The desk" failure={guest} />}
        {guest.data && <Tab />}
      </main>
    </Scene>
  );
}
