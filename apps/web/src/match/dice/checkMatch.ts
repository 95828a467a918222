import { type DiceCheck, type Witnessed, whyNotSeed } from '@lairlands/core/replay';
import { isCode } from '@lairlands/protocol';
import type { MatchRecords } from '../../api/matchRecords.ts';
import type { Reply } from '../../api/reply.ts';
import { runInWorker } from '../../worker/runInWorker.ts';
import type { MatchSession } from '../session/MatchSession.ts';

/** Where the record comes from: the server itself, or a file of which the server has a copy, has none, or did not say. */
export type Source = 'server' | 'copied' | 'unknown' | 'unfinished' | 'unasked';

export interface Checked {
  /** A daily Delve's rolls cannot be checked until its day is over. */
  readonly check: DiceCheck | { readonly verdict: 'waits' };
  readonly source: Source;
  readonly note: Witnessed;
  /** The match also has the seed of its day. */
  readonly daily?: boolean;
}

/** The server is sent the match's code, and nothing else of the file. */
async function serversCopy(match: string, onServer: MatchRecords): Promise<[Source, Witnessed]> {
  if (!isCode(match)) return ['unknown', {}];
  const answer = await onServer.file();
  if (answer.ok) return ['copied', { copy: answer.file }];
  if (answer.code === 'matchGoesOn') return ['unfinished', {}];
  return [answer.code === 'unknownMatch' ? 'unknown' : 'unasked', {}];
}

/** Checks the open match against all that is known of it from elsewhere. */
export async function checkMatch(
  { table, loader, dice }: MatchSession,
  onServer: MatchRecords,
): Promise<Reply<Checked>> {
  const loaded = await loader.file();
  const note = dice.read();
  if (!loaded.ok && loaded.code === 'dailySealed') {
    const verdict = whyNotSeed(table.state.view, note) ?? 'waits';
    return { ok: true, check: { verdict }, source: 'server', note };
  }
  if (!loaded.ok) return loaded;

  const [source, known]: [Source, Witnessed] = table.offline
    ? await serversCopy(table.state.match, onServer)
    : ['server', { chronicle: table.state.chronicle, game: table.state.view.game }];
  const daily = loaded.file.opening.secret !== undefined;
  const checked = await runInWorker('checkDice', loaded.file, { ...note, ...known });
  return checked.ok ? { ok: true, check: checked.result, source, note, daily } : checked;
}
