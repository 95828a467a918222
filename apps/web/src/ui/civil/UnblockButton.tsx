import type { BlockedPlayer } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { BLOCKED_KEY } from '../../api/moderationQueries.ts';
import { useChange } from '../useChange.ts';

export function UnblockButton({ player: { block, name } }: { player: BlockedPlayer }): ReactNode {
  const { moderation } = useApi();
  const change = useChange(BLOCKED_KEY);
  const unblock = (): void => void change(() => moderation.unblock(block), `${name} is no longer blocked.`);
  return (
    <button type="button" className="button" aria-label={`Unblock ${name}`} onClick={unblock}>
      Unblock
    </button>
  );
}
