import { SECOND } from '@lairlands/core';
import type { Ladder, Leaderboard, Profile, RatedMode } from '@lairlands/protocol';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from './ApiProvider.tsx';
import { orThrow } from './reply.ts';

export function useProfile(handle: string): UseQueryResult<Profile> {
  const api = useApi();
  return useQuery({ queryKey: ['profile', handle], queryFn: () => orThrow(api.ratings.profile(handle)) });
}

export function useLeaders(mode: RatedMode): UseQueryResult<Leaderboard> {
  const api = useApi();
  return useQuery({ queryKey: ['leaders', mode], queryFn: () => orThrow(api.ratings.leaders(mode)) });
}

/** An author watches a new bot climb, match by match. */
export function useLadder(mode: RatedMode): UseQueryResult<Ladder> {
  const api = useApi();
  return useQuery({
    queryKey: ['ladder', mode],
    queryFn: () => orThrow(api.bots.ladder(mode)),
    refetchInterval: 5 * SECOND,
  });
}
