import type { ViewerState } from '@lairlands/protocol';
import * as z from 'zod/mini';
import { browserStorage } from '../../browser/storage.ts';

const MATCHES_KEPT = 100;

/** The last line read in each room. Players get the spectators' lines late, with numbers from long before. */
const marks = browserStorage.local.entry(
  'lairlands-chat-read',
  z.array(z.object({ match: z.string(), last: z.record(z.string(), z.number()) })),
);

export function markRead({ match, chat }: Pick<ViewerState, 'match' | 'chat'>): void {
  const others = marks.read()?.filter((mark) => mark.match !== match) ?? [];
  const last = Object.fromEntries(chat.map(({ room, number }) => [room, number]));
  marks.write([...others, { match, last }].slice(-MATCHES_KEPT));
}

export function countUnread(
  { match, chat }: Pick<ViewerState, 'match' | 'chat'>,
  viewer: ViewerState['viewer'],
): number {
  const last = marks.read()?.find((mark) => mark.match === match)?.last;
  return chat.filter(({ room, number, seat }) => seat !== viewer && number > (last?.[room] ?? -1)).length;
}
