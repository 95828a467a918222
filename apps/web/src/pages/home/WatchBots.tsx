import type { ReactNode } from 'react';
import { client } from '../../api/connection.ts';
import { useNewMatch } from '../../ui/useNewMatch.ts';

export function WatchBots(): ReactNode {
  const { creating, goTo } = useNewMatch();
  const watch = (): void =>
    void goTo(
      client.createMatch({
        mode: 'conquest',
        options: { size: 13 },
        listed: true,
        bots: ['warlord', 'knight'],
      }),
      'spectator',
    );
  return (
    <button type="button" className="button" disabled={creating} onClick={watch}>
      Watch two bots
    </button>
  );
}
