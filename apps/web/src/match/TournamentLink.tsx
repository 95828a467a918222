import type { TournamentTie } from '@lairlands/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useTournament } from '../api/tournaments.ts';
import { Icon } from '../art/Icon.tsx';
import { tournamentPath } from '../browser/addresses.ts';

/** Says which tournament a match is part of, and leads there. */
export function TournamentLink({ tie: { id } }: { tie: TournamentTie }): ReactNode {
  const title = useTournament(id, { live: false }).data?.title;
  return (
    <Link href={tournamentPath(id)}>
      <Icon name="tournament" /> {title === undefined ? 'A tournament' : <bdi translate="no">{title}</bdi>}
    </Link>
  );
}

export function BackToTournament({ tie: { id } }: { tie: TournamentTie }): ReactNode {
  return (
    <Link href={tournamentPath(id)} className="button main">
      Back to the tournament
    </Link>
  );
}
