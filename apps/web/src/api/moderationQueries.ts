import { SECOND } from '@lairlands/core';
import type { AuditEntry, BlockedPlayer, OpenReport, Page, Person, Sanctioned } from '@lairlands/protocol';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from './ApiProvider.tsx';
import { orThrow, type Reply } from './reply.ts';

export const BLOCKED_KEY = ['blocked'] as const;
export const DESK_KEY = ['desk'] as const;

const DESK_POLL_MS = 15 * SECOND;

export function useBlocked(): UseQueryResult<readonly BlockedPlayer[]> {
  const { moderation } = useApi();
  return useQuery({
    queryKey: BLOCKED_KEY,
    queryFn: async () => (await orThrow(moderation.blocked())).blocked,
  });
}

function useDeskPage<Row>(
  list: string,
  page: number,
  ask: () => Promise<Reply<Page<Row>>>,
): UseQueryResult<Page<Row>> {
  return useQuery({
    queryKey: [...DESK_KEY, list, page],
    queryFn: () => orThrow(ask()),
    placeholderData: keepPreviousData,
    refetchInterval: DESK_POLL_MS,
    refetchOnWindowFocus: true,
  });
}

export function useReports(page: number): UseQueryResult<Page<OpenReport>> {
  const { moderation } = useApi();
  return useDeskPage('reports', page, () => moderation.reports(page));
}

export function useSanctioned(page: number): UseQueryResult<Page<Sanctioned>> {
  const { moderation } = useApi();
  return useDeskPage('sanctioned', page, () => moderation.sanctioned(page));
}

export function useAuditLog(page: number): UseQueryResult<Page<AuditEntry>> {
  const { moderation } = useApi();
  return useDeskPage('log', page, () => moderation.log(page));
}

export function usePerson(handle: string): UseQueryResult<Person> {
  const { moderation } = useApi();
  return useQuery({
    queryKey: [...DESK_KEY, 'player', handle],
    queryFn: () => orThrow(moderation.player(handle)),
  });
}
