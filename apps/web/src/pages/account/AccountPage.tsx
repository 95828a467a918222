import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { profilePath } from '../../browser/addresses.ts';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { DAY_FORMAT } from '../../ui/dates.ts';
import { notify } from '../../ui/notify.ts';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import styles from './AccountPage.module.css';
import { BotsPanel } from './BotsPanel.tsx';
import { DataPanel } from './DataPanel.tsx';
import { PasskeysPanel } from './PasskeysPanel.tsx';
import { PasswordPanel } from './PasswordPanel.tsx';
import { RecoveryPanel } from './RecoveryPanel.tsx';
import { SessionsPanel } from './SessionsPanel.tsx';
import { useBecome } from './useBecome.ts';
import { useOwnAccount } from './useOwnAccount.ts';

const GUARDED_KEEP: readonly Prop[] = [
  ['scenery/forest-1', 80, 62, 28],
  ['scenery/capital-romans-3-blue', 54, 64, 52],
  ['fighters/paladin-blue', 26, 82, 50],
];

export function AccountPage({ handle }: { handle: string }): ReactNode {
  const api = useApi();
  const own = useOwnAccount(handle);
  const become = useBecome();
  const [, navigate] = useLocation();
  const signOut = async (): Promise<void> => {
    const answer = await api.account.signOut();
    if (!answer.ok) return notify(answer.message);
    navigate('/');
    become(answer);
    notify(`You are signed out, and play as ${answer.name}.`);
  };
  return (
    <Scene place="home" dim>
      <TopBar />
      <main className={clsx('page', styles.accountPage)}>
        <div className={styles.owner}>
          <Diorama className={styles.keep} isle={92} props={GUARDED_KEEP} />
          <div className="panel glass stack">
            <p className="label">
              Your account{own.data && `, since ${DAY_FORMAT.format(own.data.createdAt)}`}
            </p>
            <h1>
              <bdi translate="no">{handle}</bdi>
            </h1>
            <div className="row">
              <Link href={profilePath(handle)} className="button">
                Profile
              </Link>
              <Link href="/me" className="button">
                Record
              </Link>
              <button type="button" className="button" onClick={signOut}>
                Sign out
              </button>
            </div>
            {own.isError && <TryAgain what="Your account" failure={own} />}
          </div>
        </div>
        {own.data && (
          <div className={styles.parts}>
            <SessionsPanel sessions={own.data.sessions} />
            <PasskeysPanel handle={handle} passkeys={own.data.passkeys} />
            <PasswordPanel handle={handle} />
            <RecoveryPanel handle={handle} />
            <BotsPanel handle={handle} />
            <DataPanel handle={handle} />
          </div>
        )}
      </main>
    </Scene>
  );
}
