import type { MatchFile, Past } from '@lairlands/core/replay';
import { fail } from '@lairlands/protocol';
import type { QueryClient } from '@tanstack/react-query';
import type { Api } from './ApiProvider.tsx';
import type { Reply } from './reply.ts';
import { asReply, orThrow } from './reply.ts';

/** Where the past of one match comes from. */
export interface MatchRecords {
  /** The whole of a finished match. */
  file(): Promise<Reply<{ file: MatchFile }>>;
  /** What a spectator could have seen of it so far. */
  past(): Promise<Reply<Past>>;
}

/** Callers who ask at the same time share one request. */
export function serverRecords(
  api: Pick<Api, 'file' | 'past'>,
  queries: QueryClient,
  match: string,
): MatchRecords {
  const fetched = <T>(name: string, ask: () => Promise<Reply<T>>): Promise<Reply<T>> =>
    asReply(queries.fetchQuery({ queryKey: [name, match], queryFn: () => orThrow(ask()) }));
  return {
    file: () => fetched('file', () => api.file(match)),
    past: () => fetched('past', () => api.past(match)),
  };
}

/** For a match that no server has, with its file if there is one. */
export function localRecords(file?: MatchFile): MatchRecords {
  return {
    file: async () => (file ? { ok: true, file } : fail('unknownMatch')),
    past: async () => fail('unknownMatch'),
  };
}
