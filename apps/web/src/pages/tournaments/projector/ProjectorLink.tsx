import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../../art/Icon.tsx';
import { tournamentPath, tvPath } from '../../../browser/addresses.ts';

/** The ways to show a tournament on a big screen. */
export function ProjectorLink({ tournament }: { tournament: string }): ReactNode {
  return (
    <>
      <Link href={tvPath({ tournament })} className="button">
        <Icon name="tv" /> Watch on TV
      </Link>
      <Link href={`${tournamentPath(tournament)}?projector`} className="button">
        <Icon name="projector" /> Projector view
      </Link>
    </>
  );
}
