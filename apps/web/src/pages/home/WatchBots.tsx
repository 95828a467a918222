import type { ReactNode } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';

export function WatchBots(): ReactNode {
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const watch = (): void =>
    void goTo(
      api.createMatch({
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
