import { tidyHandle } from '@lairlands/protocol';
import { ModeratorStore } from '../store/moderation/ModeratorStore.ts';
import { SanctionStore } from '../store/moderation/SanctionStore.ts';
import type { Store } from '../store/Store.ts';

export const MODERATOR_TAKES = 'add and a handle, remove and a handle, or list';

/** A server asks the store at each request, so this holds at once. */
export async function moderator(store: Store, now: number, verb: string, handle?: string): Promise<string> {
  const wanted = verb.toLowerCase();
  if (wanted === 'list' && handle === undefined)
    return (await store.moderators.handles()).join('\n') || 'There are no moderators.';
  if ((wanted !== 'add' && wanted !== 'remove') || handle === undefined)
    throw new Error(`moderator takes ${MODERATOR_TAKES}. See lairlands --help.`);
  const account = await store.accounts.byHandle(tidyHandle(handle));
  if (!account) throw new Error('No account has that handle. A moderator must first claim one in the game.');
  if (account.owner) throw new Error(`${account.name} is a bot, and cannot be a moderator.`);

  const { id, name } = account;
  const [act, done, needless] =
    wanted === 'add'
      ? ([
          'addModerator',
          'is a moderator. Their desk is at /moderation.',
          'is a moderator already.',
        ] as const)
      : (['removeModerator', 'is no longer a moderator.', 'is not a moderator.'] as const);
  const instead = await store.audit.record({ at: now, act, guest_id: id }, async (db) => {
    if (wanted === 'add' && (await new SanctionStore(db).of(id, now)).some(({ kind }) => kind !== 'rename'))
      throw new Error(`${name} is silenced or banned. A moderator must lift that first.`);
    return (await new ModeratorStore(db)[wanted](id)) ? undefined : needless;
  });
  return `${name} ${instead ?? done}`;
}
