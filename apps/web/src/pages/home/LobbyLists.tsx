import type { LobbyList, LobbyRow } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { FIRST_PAGES, useLobby } from '../../api/queries.ts';
import { Pager } from '../../ui/Pager.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { CodeForm } from './CodeForm.tsx';
import styles from './LobbyLists.module.css';
import { MatchList } from './MatchList.tsx';
import { WatchBots } from './WatchBots.tsx';

const TITLES: Record<LobbyList, string> = {
  mine: 'Your matches',
  open: 'Open challenges',
  live: 'Live matches',
};

export function LobbyLists(): ReactNode {
  const [pages, setPages] = useState(FIRST_PAGES);
  const query = useLobby(pages);
  const lobby = query.data;
  const own = lobby?.mine.rows.map(({ match }) => match) ?? [];
  const shown = (list: LobbyList): LobbyRow[] =>
    lobby?.[list].rows.filter(({ match }) => list === 'mine' || !own.includes(match)) ?? [];
  const rowsOf = (list: LobbyList): ReactNode =>
    lobby && (shown(list).length > 0 || lobby[list].pages > 1) ? (
      <>
        <MatchList rows={shown(list)} />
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
          <div className="row">
            <WatchBots />
            <CodeForm />
          </div>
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
