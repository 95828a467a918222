import type { Refusal, Viewer } from '@lairlands/core';
import { findCode } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link, Redirect, useParams, useSearch } from 'wouter';
import { matchPath, tidySearch, tournamentPath, viewerIn } from '../../browser/addresses.ts';
import { Chat } from '../../match/chat/Chat.tsx';
import { SessionContext } from '../../match/session/useSession.ts';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { PageFailure } from '../../ui/LoadFailure.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { MatchPage } from './MatchPage.tsx';
import { useServerSession } from './useServerSession.ts';

/** Opens the match that an address names, even if a sentence's punctuation was copied with it. */
export function MatchRoute(): ReactNode {
  const given = useParams()['*'] ?? '';
  const search = useSearch();
  const code = findCode(`/m/${given}`) ?? given;
  const query = tidySearch(search);
  if (code !== given || query !== search)
    return <Redirect to={matchPath(code) + (query && `?${query}`)} replace />;
  return <OpenMatch code={code} as={viewerIn(search)} />;
}

function OpenMatch({ code, as }: { code: string; as: Viewer | undefined }): ReactNode {
  const opened = useServerSession(code, as);
  return (
    <SessionContext value={opened?.ok ? opened.session : undefined}>
      <Chat>{opened?.ok ? <MatchPage as={as} /> : <NotOpen code={code} refusal={opened} />}</Chat>
    </SessionContext>
  );
}

function NotOpen({ code, refusal }: { code: string; refusal: Refusal<string> | undefined }): ReactNode {
  if (!refusal)
    return (
      <>
        <TopBar />
        <p className="page centred waiting display" role="status">
          Opening the match
        </p>
      </>
    );
  if (refusal.code === 'unknownMatch') {
    // The two kinds of code look alike.
    const other = findCode(code) && (
      <Link href={tournamentPath(code)} className="button" replace>
        Try it as a tournament
      </Link>
    );
    return (
      <DeadEnd title="No such match" action={other}>
        {refusal.message}
      </DeadEnd>
    );
  }
  if (refusal.code === 'dailyUnplayed') {
    const play = (
      <Link href="/daily" className="button main">
        Go to today’s Delve
      </Link>
    );
    return (
      <DeadEnd title="No peeking" wayOn={play}>
        {refusal.message}
      </DeadEnd>
    );
  }
  return <PageFailure message={refusal.message} />;
}
