import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../../art/Icon.tsx';
import { tournamentPath } from '../../../browser/addresses.ts';

export function ProjectorLink({ tournament }: { tournament: string }): ReactNode {
  return (
    <Link href={`${tournamentPath(tournament)}?projector`} className="button">
      <Icon name="projector" /> Projector view
    </Link>
  );
}
