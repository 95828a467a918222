import type { HeroPick } from '@lairlands/core';
import type { Answer } from '@lairlands/protocol';
import type { Api } from '../../api/ApiProvider.tsx';
import { browserStorage } from '../../browser/storage.ts';
import { DiceNotes } from '../../match/session/DiceNotes.ts';

/** Picks the hero of a new match for one. The pick comes second so that its nonce follows the commitment. */
export async function beginAlone(
  api: Pick<Api, 'watch'>,
  creation: Promise<Answer<{ match: string }>>,
  pick: HeroPick,
): Promise<Answer<{ match: string }>> {
  const created = await creation;
  if (!created.ok) return created;
  const watched = await api.watch<'hunt' | 'delve'>(created.match);
  if (!watched.ok) return watched;
  const { table } = watched;
  // The daily Delve may have been begun on another device.
  const picked =
    table.state.view.phase === 'picking'
      ? await new DiceNotes(table, browserStorage.local).pick(pick)
      : created;
  table.leave();
  return picked.ok ? created : picked;
}
