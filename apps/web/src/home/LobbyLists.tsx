import type { LobbyList } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Pager } from '../frame/Pager.tsx';
import { CodeForm } from './CodeForm.tsx';
import { MatchList } from './MatchList.tsx';
import { useLobby } from './useLobby.ts';
import { WatchBots } from './WatchBots.tsx';

const TITLES: Record<LobbyList, string> = {
  mine: 'Your matches',
  open: 'Open challenges',
  live: 'Live matches',
};

export function LobbyLists(): ReactNode {
  const { lobby, turnTo } = useLobby();
  const rowsOf = (list: LobbyList): ReactNode =>
    lobby?.[list].rows.length ? (
      <>
        <MatchList rows={lobby[list].rows} />
        <Pager of={TITLES[list]} at={lobby[list]} onTurn={(page) => turnTo(list, page)} />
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
        <div className="row spread">
          <h2>{TITLES.live}</h2>
          <div className="row">
            <WatchBots />
            <CodeForm />
          </div>
        </div>
        {rowsOf('live') ?? (
          <p className="panel muted empty">
            {lobby
              ? 'Nobody is playing in public at the moment. Be the first, or watch two bots.'
              : 'Looking for matches…'}
          </p>
        )}
      </section>
    </>
  );
}
