import type { Greeting, GuestRecord, Lobby, LobbyList, Page, PastMatch } from '@lairlands/protocol';
import type { UseQueryResult } from '@tanstack/react-query';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useApi } from './ApiProvider.tsx';
import { orThrow } from './reply.ts';

export const GUEST_KEY = ['guest'] as const;
export const LOBBY_KEY = ['lobby'] as const;

export type LobbyPages = Readonly<Record<LobbyList, number>>;

/** With when it arrived. A query's own `dataUpdatedAt` is 0 while one page stands in for the next. */
type DatedLobby = Lobby & { readonly asOf: number };

export const FIRST_PAGES: LobbyPages = { mine: 0, open: 0, live: 0 };

export function useGuest(): UseQueryResult<Greeting> {
  const api = useApi();
  return useQuery({
    queryKey: GUEST_KEY,
    queryFn: () => orThrow(api.greet()),
    staleTime: Infinity,
    gcTime: Infinity,
  });
}

export function useRecord(): UseQueryResult<GuestRecord> {
  const api = useApi();
  return useQuery({ queryKey: ['record'], queryFn: () => orThrow(api.record()) });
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
