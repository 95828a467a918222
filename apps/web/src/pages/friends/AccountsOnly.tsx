import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useGuest } from '../../api/queries.ts';
import { GateLinks } from '../../ui/GateLinks.tsx';
import { Matchup } from '../../ui/Matchup.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import styles from './FriendsPage.module.css';

/** Its children are for an account. A guest is shown the ways on. */
export function AccountsOnly({ children }: { children: ReactNode }): ReactNode {
  const guest = useGuest();
  const [path] = useLocation();
  if (!guest.data) return guest.isError && <TryAgain what="Your name" failure={guest} />;
  if (guest.data.account) return children;
  return (
    <div className={styles.accountsOnly}>
      <Matchup
        corners={[
          { hero: 'warrior', name: 'You' },
          { hero: 'sorceress', name: 'A friend', unknown: true },
        ]}
      />
      <div className={clsx('panel glass stack', styles.campfire)}>
        <p>Friends follow and challenge each other by their handles. An invite by link needs none.</p>
        <div className="row">
          <GateLinks back={path} />
          <Link href="/conquest" className="button">
            Invite by link
          </Link>
        </div>
      </div>
    </div>
  );
}
