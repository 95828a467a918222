import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useGuest } from '../../api/queries.ts';
import { Figure } from '../../art/Figure.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { ClaimFirst } from './ClaimFirst.tsx';
import styles from './NewTournamentPage.module.css';
import { TournamentForm } from './TournamentForm.tsx';

export function NewTournamentPage(): ReactNode {
  const query = useGuest();
  const guest = query.data;
  return (
    <Scene place="duel" dim>
      <TopBar />
      <main className={clsx('page', styles.newTournament)}>
        <header>
          <h1>Hold a tournament</h1>
        </header>
        {query.isError && <TryAgain what="Your name" failure={query} />}
        {guest?.account && <TournamentForm organiser={guest.name} />}
        {guest && !guest.account && (
          <div className={styles.gate}>
            <Figure kind="paladin" tint="blue" />
            <div className="panel glass">
              <ClaimFirst back="/tournaments/new">
                The organiser needs an account, though the players do not.
              </ClaimFirst>
            </div>
          </div>
        )}
      </main>
    </Scene>
  );
}
