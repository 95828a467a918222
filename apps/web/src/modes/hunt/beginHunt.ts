import type { HeroPick } from '@lairlands/core';
import type { Answer, NewMatch } from '@lairlands/protocol';
import type { Api } from '../../api/ApiProvider.tsx';
import { browserStorage } from '../../browser/storage.ts';
import { DiceNotes } from '../../match/session/DiceNotes.ts';

/** Creates a Hunt and picks its hero. The pick comes second so that its nonce follows the commitment. */
export async function beginHunt(
  api: Api,
  settings: NewMatch<'hunt'>,
  pick: HeroPick,
): Promise<Answer<{ match: string }>> {
  const created = await api.createMatch(settings);
  if (!created.ok) return created;
  const watched = await api.watch<'hunt'>(created.match);
  if (!watched.ok) return watched;
  const picked = await new DiceNotes(watched.table, browserStorage.local).pick(pick);
  watched.table.leave();
  return picked.ok ? created : picked;
}
