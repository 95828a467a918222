import { isPlayable, type Mode } from '@lairlands/core';
import type { MatchRecords } from '../api/matchRecords.ts';
import { loadCode } from '../browser/loadCode.ts';
import type { ModeUi } from '../match/ModeUi.ts';
import type { Host } from '../match/session/Host.ts';
import { browserHost } from '../match/session/Host.ts';
import { MatchSession } from '../match/session/MatchSession.ts';
import type { MatchTable } from '../match/session/MatchTable.ts';
import type { SessionReply } from '../match/session/useOpenSession.ts';
import { MODE_TABLE } from './modeTable.ts';
import { STALE_PAGE } from './stalePage.ts';

/** Fetches the code of a table's mode, and starts a session on it. The table is left if that fails. */
export async function openSession<M extends Mode>(
  table: MatchTable<M>,
  records: MatchRecords,
  host: Host = browserHost,
): Promise<SessionReply> {
  const { view } = table.state;
  const mode = isPlayable(view) ? await loadCode<ModeUi<M>>(MODE_TABLE[view.mode].load()) : STALE_PAGE;
  if (mode.ok) return { ok: true, session: new MatchSession(table, mode.loaded, records, host).ofAnyMode() };
  table.leave();
  return mode;
}
