import { type MatchFile, type Past, replayOfRecord } from '@lairlands/core/replay';
import { type ShowState, showOfReplay } from '@lairlands/show';

/** The show of a finished match. A replay cannot be sent to a worker, so it is built again here. */
export function showOfRecord(record: { file: MatchFile } | Past): ShowState {
  return showOfReplay(replayOfRecord(record));
}
