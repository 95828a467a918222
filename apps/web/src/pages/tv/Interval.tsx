import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useTournament } from '../../api/tournaments.ts';
import { tournamentPath } from '../../browser/addresses.ts';
import { Projector } from '../tournaments/projector/Projector.tsx';
import { OffAir } from './OffAir.tsx';

/** What a tournament's channel shows between two matches: its bracket or table, as on a wall. */
export function Interval({ code }: { code: string }): ReactNode {
  const { data: view, error } = useTournament(code, { live: true });
  if (view) return <Projector view={view} />;
  const wayOn = error && <Link href={tournamentPath(code)}>Go to the tournament</Link>;
  return (
    <OffAir title="Lairlands TV" wayOn={wayOn}>
      {error?.message ?? 'Opening the tournament…'}
    </OffAir>
  );
}
