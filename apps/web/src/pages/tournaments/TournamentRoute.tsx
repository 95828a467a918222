import { findCode } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link, Redirect, useParams, useSearch } from 'wouter';
import { refusalCodeOf } from '../../api/reply.ts';
import { useTournament } from '../../api/tournaments.ts';
import { tournamentPath } from '../../browser/addresses.ts';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { PageFailure } from '../../ui/LoadFailure.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { Projector } from './projector/Projector.tsx';
import { TournamentPage } from './TournamentPage.tsx';

/** Opens the tournament that an address names, even if a sentence's punctuation was copied with it. */
export function TournamentRoute(): ReactNode {
  const given = useParams()['*'] ?? '';
  const projected = /\bprojector\b/i.test(useSearch());
  const code = findCode(given) ?? given;
  if (code !== given) return <Redirect to={tournamentPath(code) + (projected ? '?projector' : '')} replace />;
  return <OpenTournament key={code} code={code} projected={projected} />;
}

function OpenTournament({ code, projected }: { code: string; projected: boolean }): ReactNode {
  // While the server is away, the last that was heard stays on screen.
  const { data: view, error } = useTournament(code, { live: true });
  if (view) return projected ? <Projector view={view} /> : <TournamentPage view={view} />;
  if (!error)
    return (
      <>
        <TopBar />
        <p className="page centred waiting display" role="status">
          Opening the tournament
        </p>
      </>
    );
  if (refusalCodeOf(error) !== 'unknownTournament') return <PageFailure message={error.message} />;
  const others = (
    <Link href="/tournaments" className="button main">
      See the tournaments
    </Link>
  );
  return (
    <DeadEnd title="No such tournament" wayOn={others}>
      {error.message}
    </DeadEnd>
  );
}
