import { fail } from '@lairlands/protocol';
import type { JoinGuard } from '../matches/JoinGuard.ts';
import type { BlockStore } from '../store/accounts/BlockStore.ts';

/** Keeps a guest from sitting down, or down again, with one whom they blocked or who blocked them. */
export function notAcrossBlocks(blocks: BlockStore): JoinGuard {
  return async ({ match }, { guest, ids }) => {
    for (const rival of match.players)
      if (!rival.bot && !ids.includes(rival.guest) && (await blocks.between(guest, rival.guest)))
        return fail('blocked');
    return undefined;
  };
}
