import type { MatchRatings, ViewerState } from '@lairlands/protocol';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from '../../api/ApiProvider.tsx';
import { orThrow } from '../../api/reply.ts';

/** Asked for again when a seat is taken, and at the end, which is saved together with the new ratings. */
export function useMatchRatings({ match, view }: ViewerState): UseQueryResult<MatchRatings> {
  const api = useApi();
  return useQuery({
    queryKey: ['matchRatings', match, view.players.length, view.phase === 'over'],
    queryFn: () => orThrow(api.ratings.ofMatch(match)),
    placeholderData: keepPreviousData,
  });
}
