import type { Entrant, TournamentView } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { PlayerName } from '../../ui/PlayerName.tsx';

export function EntrantName({ view, entrant }: { view: TournamentView; entrant: Entrant }): ReactNode {
  return (
    <PlayerName name={entrant.name} account={entrant.account} you={entrant.number === view.you.entrant} />
  );
}
