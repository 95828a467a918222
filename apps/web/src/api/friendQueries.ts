import { SECOND } from '@lairlands/core';
import type { ChallengeLists, FriendLists } from '@lairlands/protocol';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from './ApiProvider.tsx';
import { guestQuery, LOBBY_KEY, useGuest } from './queries.ts';
import { orThrow } from './reply.ts';

/** Under the lobby's key, so that whatever refreshes that refreshes these. */
export const CHALLENGES_KEY = [...LOBBY_KEY, 'challenges'] as const;
export const FRIENDS_KEY = ['friends'] as const;

/** Nothing announces that a friend has come or gone. */
const FRIENDS_MS = 10 * SECOND;
const NO_CHALLENGES: ChallengeLists = { received: [], sent: [], declined: [] };

/** A plain guest has none. */
export function useChallenges(): ChallengeLists {
  const api = useApi();
  const enabled = useGuest().data?.account === true;
  const { data } = useQuery({
    queryKey: CHALLENGES_KEY,
    // A reconnection may be a signing out, so the greeting is waited for if it is being read again.
    queryFn: async ({ client }): Promise<ChallengeLists> =>
      (await client.fetchQuery(guestQuery(api))).account ? orThrow(api.challenges.list()) : NO_CHALLENGES,
    enabled,
    refetchOnWindowFocus: true,
  });
  return (enabled && data) || NO_CHALLENGES;
}

export function useFriends(): UseQueryResult<FriendLists> {
  const api = useApi();
  return useQuery({
    queryKey: FRIENDS_KEY,
    queryFn: () => orThrow(api.friends.list()),
    enabled: useGuest().data?.account === true,
    refetchInterval: FRIENDS_MS,
    refetchOnWindowFocus: true,
  });
}
