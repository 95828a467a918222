import type { ReactNode } from 'react';
import { useBlocked } from '../../api/moderationQueries.ts';
import { UnblockButton } from '../../ui/civil/UnblockButton.tsx';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import styles from './BlockedList.module.css';

export function BlockedList(): ReactNode {
  const query = useBlocked();
  if (query.isError) return <TryAgain what="Your blocked players" failure={query} />;
  if (!query.data?.length) return null;
  return (
    <section className="stack">
      <h2>Blocked players</h2>
      <ul className={styles.blocked}>
        {query.data.map((player) => (
          <li key={player.block} className="panel">
            <PlayerName name={player.name} account={player.account} linked />
            <UnblockButton player={player} />
          </li>
        ))}
      </ul>
    </section>
  );
}
