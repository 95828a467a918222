import type { Viewer } from '@lairlands/core';
import { useQueryClient } from '@tanstack/react-query';
import { useCallback } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { serverRecords } from '../../api/matchRecords.ts';
import type { SessionReply } from '../../match/session/useOpenSession.ts';
import { useOpenSession } from '../../match/session/useOpenSession.ts';
import { openSession } from '../../modes/openSession.ts';

/** A session on the server's match of that code, from the place that the address names. */
export function useServerSession(code: string, as: Viewer | undefined): SessionReply | undefined {
  const api = useApi();
  const queries = useQueryClient();
  return useOpenSession(
    useCallback(async () => {
      const watched = await api.watch(code, as);
      if (!watched.ok) return watched;
      return openSession(watched.table, serverRecords(api, queries, watched.table.state.match));
    }, [api, queries, code, as]),
  );
}
