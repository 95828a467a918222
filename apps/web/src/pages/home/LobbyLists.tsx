import type { Lobby, LobbyList, LobbyRow } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useChallenges } from '../../api/friendQueries.ts';
import { FIRST_PAGES, useLobby } from '../../api/queries.ts';
import { lazyComponent } from '../../ui/lazyComponent.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { CodeForm } from './CodeForm.tsx';
import styles from './LobbyLists.module.css';
import { MatchList } from './MatchList.tsx';

const ChallengeList = lazyComponent(
  async () => (await import('../../ui/friends/ChallengeList.tsx')).ChallengeList,
);

const TITLES: Record<LobbyList, string> = {
  mine: 'Your matches',
  open: 'Open challenges',
  live: 'Live matches',
};

/** More would push the ways to play off the first screen. The rest head the guest's list. */
const MOST_ON_TOP = 3;

/** The server lists them first, most urgent on top. */
function onTop(lobby: Lobby | undefined): LobbyRow[] {
  return lobby?.mine.page === 0
    ? lobby.mine.rows.filter(({ yourTurn }) => yourTurn).slice(0, MOST_ON_TOP)
    : [];
}

export function WaitingMatches({ className }: { className?: string }): ReactNode {
  const { data } = useLobby();
  const rows = onTop(data);
  const { received } = useChallenges();
  if (rows.length + received.length === 0) return null;
  return (
    <section className={clsx(styles.waitingMatches, className)} aria-label="Waiting for you">
      {data && rows.length > 0 && <MatchList rows={rows} asOf={data.asOf} brief />}
      {/* The oldest, so that a new one never slips under a finger. */}
      {received.length > 0 && <ChallengeList received={received.slice(-1)} />}
      {received.length > 1 && (
        <Link href="/friends" className={styles.moreChallenges}>
          {`All ${received.length} challenges`}
        </Link>
      )}
    </section>
  );
}

export function LobbyLists(): ReactNode {
  const [pages, setPages] = useState(FIRST_PAGES);
  const query = useLobby(pages);
  const lobby = query.data;
  const shown = (list: LobbyList): LobbyRow[] => {
    const above = list === 'mine' ? onTop(lobby) : (lobby?.mine.rows ?? []);
    return lobby?.[list].rows.filter(({ match }) => !above.some((row) => row.match === match)) ?? [];
  };
  const rowsOf = (list: LobbyList): ReactNode =>
    lobby && (shown(list).length > 0 || lobby[list].pages > 1) ? (
      <>
        <MatchList rows={shown(list)} asOf={lobby.asOf} />
        <Pager of={TITLES[list]} at={lobby[list]} onTurn={(page) => setPages({ ...pages, [list]: page })} />
      </>
    ) : undefined;
  return (
    <>
      {(['mine', 'open'] as const).map(
        (list) =>
          rowsOf(list) && (
            <section key={list} className="stack">
              <h2>{TITLES[list]}</h2>
              {rowsOf(list)}
            </section>
          ),
      )}
      <section className="stack">
        <div className={clsx('row', styles.spread)}>
          <h2>{TITLES.live}</h2>
          <CodeForm />
        </div>
        {query.isError && <TryAgain what="The list of matches" failure={query} />}
        {rowsOf('live') ??
          (!query.isError && (
            <p className={clsx('panel muted', styles.empty)}>
              {lobby
                ? 'Nobody else is playing in public at the moment. Start a match, or watch two bots.'
                : 'Looking for matches…'}
            </p>
          ))}
      </section>
    </>
  );
}
