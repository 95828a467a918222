import type { ReactNode } from 'react';
import { type Api, useApi } from '../../api/ApiProvider.tsx';
import type { Reply } from '../../api/reply.ts';
import { loadCode } from '../../browser/loadCode.ts';
import { useNewMatch } from '../../ui/useNewMatch.ts';

async function createBotMatch(api: Api): Promise<Reply<{ match: string }>> {
  // It brings the engine, which the home page does without.
  const code = await loadCode(import('../../settings/newest.ts'));
  if (!code.ok) return code;
  return api.createMatch({
    ...code.loaded.newest('conquest'),
    options: { size: 13 },
    listed: true,
    bots: ['warlord', 'knight'],
  });
}

export function WatchBots({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const watch = (): void => void goTo(createBotMatch(api), 'spectator');
  return (
    <button type="button" className={className} disabled={creating} onClick={watch}>
      {children}
    </button>
  );
}
