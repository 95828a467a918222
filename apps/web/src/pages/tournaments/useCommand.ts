import type { TournamentCommand, TournamentView } from '@lairlands/protocol';
import { useState } from 'react';
import { useTournamentCommand } from '../../api/tournaments.ts';
import { notify } from '../../ui/notify.ts';

/** Sends a command, and tells why if it is refused. */
export function useCommand({ tournament }: TournamentView): {
  busy: boolean;
  send: (command: TournamentCommand) => Promise<void>;
} {
  const command = useTournamentCommand(tournament);
  const [busy, setBusy] = useState(false);
  const send = async (given: TournamentCommand): Promise<void> => {
    setBusy(true);
    const answer = await command(given);
    setBusy(false);
    if (!answer.ok) notify(answer.message);
  };
  return { busy, send };
}
