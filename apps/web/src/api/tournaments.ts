import { SECOND } from '@lairlands/core';
import type { TournamentCommand, TournamentLists, TournamentView } from '@lairlands/protocol';
import { keepPreviousData, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useApi } from './ApiProvider.tsx';
import { orThrow, type Reply } from './reply.ts';

/** News of a change can be lost between nodes, and the lists get none. */
const REFRESH_MS = 15 * SECOND;

/** With when it arrived on this device's clock, which `startsInMs` counts from. */
export type Dated<T> = T & { readonly asOf: number };

export type TournamentPages = Readonly<Record<keyof TournamentLists, number>>;

function keyOf(code: string): readonly string[] {
  return ['tournament', code];
}

export function useTournamentLists(pages: TournamentPages): UseQueryResult<Dated<TournamentLists>> {
  const { tournaments } = useApi();
  return useQuery({
    queryKey: ['tournaments', pages],
    queryFn: async () => ({ ...(await orThrow(tournaments.list(pages))), asOf: Date.now() }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
    refetchOnWindowFocus: true,
  });
}

/** Only one component on a page may follow a tournament `live`, since a connection watches it once. */
export function useTournament(
  code: string,
  { live }: { live: boolean },
): UseQueryResult<Dated<TournamentView>> {
  const { tournaments } = useApi();
  const queries = useQueryClient();
  useEffect(() => {
    if (!live) return;
    const query = { queryKey: keyOf(code) };
    return tournaments.onChange(code, async () => {
      // An answer that is on its way may be older than the change.
      await queries.cancelQueries(query);
      await queries.invalidateQueries(query);
    });
  }, [tournaments, queries, code, live]);
  return useQuery({
    queryKey: keyOf(code),
    queryFn: async () => ({ ...(await orThrow(tournaments.read(code))), asOf: Date.now() }),
    refetchInterval: live && REFRESH_MS,
    refetchOnWindowFocus: live,
  });
}

/** Sends a command, and shows the tournament that answers it unless a later one has come meanwhile. */
export function useTournamentCommand(code: string): (command: TournamentCommand) => Promise<Reply<object>> {
  const { tournaments } = useApi();
  const queries = useQueryClient();
  return async (command) => {
    const answer = await tournaments.command(code, command);
    if (answer.ok)
      queries.setQueryData<Dated<TournamentView>>(keyOf(code), (shown) =>
        shown && shown.version > answer.version ? shown : { ...answer, asOf: Date.now() },
      );
    return answer;
  };
}
