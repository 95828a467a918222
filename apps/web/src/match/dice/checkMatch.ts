import type { DiceCheck, Witnessed } from '@lairlands/core/replay';
import { isCode } from '@lairlands/protocol';
import { client } from '../../api/connection.ts';
import type { Reply } from '../../api/reply.ts';
import { analyse } from '../../worker/runInWorker.ts';
import { witnessed } from '../session/DiceNotes.ts';
import { useMatch } from '../session/Playback.ts';
import { loadFile } from '../session/ReplayPlayer.ts';

/** Where the record comes from: the server itself, or a file of which the server has a copy, has none, or did not say. */
export type Source = 'server' | 'copied' | 'unknown' | 'unfinished' | 'unasked';

export interface Checked {
  readonly check: DiceCheck;
  readonly source: Source;
  readonly note: Witnessed;
}

/** The server is sent the match's code, and nothing else of the file. */
async function serversCopy(match: string): Promise<[Source, Witnessed]> {
  if (!isCode(match)) return ['unknown', {}];
  const answer = await client.file(match);
  if (answer.ok) return ['copied', { copy: answer.file }];
  if (answer.code === 'matchGoesOn') return ['unfinished', {}];
  return [answer.code === 'unknownMatch' ? 'unknown' : 'unasked', {}];
}

/** Checks the open match against all that is known of it from elsewhere. */
export async function checkMatch(): Promise<Reply<Checked>> {
  const { table } = useMatch.getState();
  const loaded = await loadFile();
  if (!loaded.ok) return loaded;
  const match = table?.sight.match ?? '';
  const [source, known]: [Source, Witnessed] = table?.offline
    ? await serversCopy(match)
    : ['server', { chronicle: table?.sight.chronicle, game: table?.sight.view.game }];
  const note = witnessed(match);
  const analysis = await analyse('checkDice', loaded.file, { ...note, ...known });
  return analysis.ok ? { ok: true, check: analysis.finding, source, note } : analysis;
}
