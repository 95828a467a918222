import type { BlockedPlayer } from '@lairlands/protocol';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { BLOCKED_KEY } from '../../api/moderationQueries.ts';
import { notify } from '../notify.ts';

export function UnblockButton({ player: { block, name } }: { player: BlockedPlayer }): ReactNode {
  const { moderation } = useApi();
  const queries = useQueryClient();
  const unblock = async (): Promise<void> => {
    const answer = await moderation.unblock(block);
    notify(answer.ok ? `${name} is no longer blocked.` : answer.message);
    await queries.invalidateQueries({ queryKey: BLOCKED_KEY });
  };
  return (
    <button type="button" className="button" aria-label={`Unblock ${name}`} onClick={unblock}>
      Unblock
    </button>
  );
}
