import { diff } from '@lairlands/core';
import type { MatchFile } from '@lairlands/core/replay';
import { isCode } from '@lairlands/protocol';
import type { MatchRecords } from '../../../api/matchRecords.ts';
import { RefusalError } from '../../../api/reply.ts';

const RULE = 'A server plays on only from its own record, never from a file.';

/** Names are left out, since the server may have removed some. */
function playOf({ opening, steps }: MatchFile): object {
  return {
    seed: opening.seed,
    commands: steps.flatMap(({ command }) => (command.type === 'order' ? command : [])),
  };
}

/** For a match that was opened from a file. The server is sent its code, and nothing else. */
export async function whyNotPlayOn(file: MatchFile, onServer: MatchRecords): Promise<string | undefined> {
  const copy = isCode(file.match) ? await onServer.file() : undefined;
  if (copy?.ok)
    return (
      diff(playOf(file), playOf(copy.file)) &&
      `This file differs from the server’s copy of the match. ${RULE}`
    );
  if (copy && copy.code !== 'unknownMatch' && copy.code !== 'matchGoesOn') throw new RefusalError(copy);
  return `This server has no finished match with the file’s code. ${RULE}`;
}
