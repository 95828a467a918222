import type { Client } from '@lairlands/client';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { createContext, use, useEffect, useState } from 'react';
import { onReconnect } from './connection.ts';

/** The parts of a `Client` that have methods of their own. */
type ClientPart =
  | 'bots'
  | 'challenges'
  | 'friends'
  | 'push'
  | 'account'
  | 'moderation'
  | 'ratings'
  | 'shows'
  | 'tournaments'
  | 'tv';

/** What the screens ask of a server. A `Client` is one, and a fixture may be another. */
export type Api = Pick<
  Client,
  | 'greet'
  | 'rename'
  | 'record'
  | 'pastMatches'
  | 'delves'
  | 'daily'
  | 'beginDaily'
  | 'linkDevice'
  | 'move'
  | 'lobby'
  | 'onLobby'
  | 'seek'
  | 'createMatch'
  | 'playOn'
  | 'watch'
  | 'file'
  | 'past'
  | 'onNotice'
> & { readonly [Part in ClientPart]: Pick<Client[Part], keyof Client[Part]> };

const ApiContext = createContext<Api | undefined>(undefined);

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // A server on this computer or its network is there even when the browser calls itself offline.
        networkMode: 'always',
        // A failure is shown at once, with a button, and is tried again when the connection returns.
        retry: false,
        refetchOnWindowFocus: false,
        // Each match changes the record and the lists, so an answer is kept only while it is on screen.
        gcTime: 0,
      },
    },
  });
}

export function ApiProvider({ api, children }: { api: Api; children: ReactNode }): ReactNode {
  const [queries] = useState(createQueryClient);
  useEffect(() => onReconnect(() => void queries.invalidateQueries()), [queries]);
  return (
    <ApiContext value={api}>
      <QueryClientProvider client={queries}>{children}</QueryClientProvider>
    </ApiContext>
  );
}

export function useApi(): Api {
  const api = use(ApiContext);
  if (!api) throw new Error('This component needs an ApiProvider above it.');
  return api;
}
