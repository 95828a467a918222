import { SECOND } from '@lairlands/core';
import type { Answer, OwnAccount, OwnBot } from '@lairlands/protocol';
import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useApi } from '../../api/ApiProvider.tsx';
import { orThrow } from '../../api/reply.ts';
import { notify } from '../../ui/notify.ts';

const ACCOUNT_KEY = ['account'] as const;

export function useOwnAccount(handle: string): UseQueryResult<OwnAccount> {
  const api = useApi();
  return useQuery({
    queryKey: [...ACCOUNT_KEY, handle],
    queryFn: () => orThrow(api.account.read()),
    refetchOnWindowFocus: true,
  });
}

/** An author watches for a bot to come online. */
export function useOwnBots(handle: string): UseQueryResult<{ bots: readonly OwnBot[] }> {
  const api = useApi();
  return useQuery({
    queryKey: [...ACCOUNT_KEY, handle, 'bots'],
    queryFn: () => orThrow(api.bots.list()),
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => (state.data?.bots.length ? 10 * SECOND : false),
  });
}

/** Says how a change to the account went, and reads the account again. */
export function useReport(): (answer: Answer, done: string) => void {
  const queries = useQueryClient();
  return (answer, done) => {
    notify(answer.ok ? done : answer.message);
    void queries.invalidateQueries({ queryKey: ACCOUNT_KEY });
  };
}
