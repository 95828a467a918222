import { MINUTE, SECOND } from '@lairlands/core';
import type {
  DailyDelve,
  DelveRecord,
  Greeting,
  GuestRecord,
  Lobby,
  LobbyList,
  Page,
  PastMatch,
} from '@lairlands/protocol';
import type { FetchQueryOptions, UseQueryResult } from '@tanstack/react-query';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Api, useApi } from './ApiProvider.tsx';
import { orThrow } from './reply.ts';

export const GUEST_KEY = ['guest'] as const;
export const LOBBY_KEY = ['lobby'] as const;

export type LobbyPages = Readonly<Record<LobbyList, number>>;

/** With when it arrived. A query's own `dataUpdatedAt` is 0 while one page stands in for the next. */
type DatedLobby = Lobby & { readonly asOf: number };

/** With the day's end on this device's clock, which need not agree with the server's. */
export type TimedDaily = DailyDelve & { readonly until: number };

export const FIRST_PAGES: LobbyPages = { mine: 0, open: 0, live: 0 };

export function guestQuery(api: Api): FetchQueryOptions<Greeting> {
  return { queryKey: GUEST_KEY, queryFn: () => orThrow(api.greet()), staleTime: Infinity, gcTime: Infinity };
}

export function useGuest(): UseQueryResult<Greeting> {
  return useQuery(guestQuery(useApi()));
}

export function useRecord(): UseQueryResult<GuestRecord> {
  const api = useApi();
  return useQuery({ queryKey: ['record'], queryFn: () => orThrow(api.record()) });
}

/** The guest's personal bests in the Delve, and their book. */
export function useDelveRecord(): UseQueryResult<DelveRecord> {
  const api = useApi();
  return useQuery({ queryKey: ['delves'], queryFn: () => orThrow(api.delves()) });
}

/** Asked for again each minute for its board, and as soon as the server's day has ended. */
export function useDaily(): UseQueryResult<TimedDaily> {
  const api = useApi();
  return useQuery({
    queryKey: ['daily'],
    queryFn: async () => {
      const daily = await orThrow(api.daily());
      return { ...daily, until: Date.now() + daily.msLeft };
    },
    refetchInterval: ({ state }) => Math.min(MINUTE, (state.data?.msLeft ?? MINUTE) + SECOND),
    refetchOnWindowFocus: true,
  });
}

export function usePastMatches(page: number): UseQueryResult<Page<PastMatch>> {
  const api = useApi();
  return useQuery({
    queryKey: ['pastMatches', page],
    queryFn: () => orThrow(api.pastMatches(page)),
    placeholderData: keepPreviousData,
  });
}

export function useLobby(pages: LobbyPages = FIRST_PAGES): UseQueryResult<DatedLobby> {
  const api = useApi();
  return useQuery({
    queryKey: [...LOBBY_KEY, pages],
    queryFn: async () => ({ ...(await orThrow(api.lobby({ ...pages, order: 'urgent' }))), asOf: Date.now() }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: true,
  });
}
