import type { HeroPick } from '@lairlands/core';
import type { Answer, NewMatch } from '@lairlands/protocol';
import { client } from '../../api/connection.ts';
import { pickWitnessed } from '../../match/session/DiceNotes.ts';

/** Creates a Hunt and picks its hero. The pick comes second so that its nonce follows the commitment. */
export async function beginHunt(
  settings: NewMatch<'hunt'>,
  pick: HeroPick,
): Promise<Answer<{ match: string }>> {
  const created = await client.createMatch(settings);
  if (!created.ok) return created;
  const watched = await client.watch<'hunt'>(created.match);
  if (!watched.ok) return watched;
  const picked = await pickWitnessed(watched.table, pick);
  watched.table.leave();
  return picked.ok ? created : picked;
}
