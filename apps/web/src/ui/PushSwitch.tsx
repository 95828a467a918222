import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../api/ApiProvider.tsx';
import { orThrow, RefusalError } from '../api/reply.ts';
import { currentSubscription, subscribe, whyNoPush } from '../browser/push.ts';
import { Switch } from './Choice.tsx';

function describeFailure(error: Error): string {
  return error instanceof RefusalError
    ? error.message
    : `Your browser could not set them up. It says: ${error.message}`;
}

/** It is on only while the server sends this session's pushes to this very browser. */
export function PushSwitch(): ReactNode {
  const { push } = useApi();
  const barred = whyNoPush();
  const state = useQuery({
    queryKey: ['push'],
    enabled: !barred,
    queryFn: async () => {
      const [{ key, endpoint }, own] = await Promise.all([orThrow(push.read()), currentSubscription()]);
      return { key, on: own !== undefined && own.endpoint === endpoint };
    },
  });
  const turn = useMutation({
    networkMode: 'always',
    mutationFn: async (on: boolean) => {
      if (on) {
        const target = await subscribe(state.data?.key ?? '');
        if (target) await orThrow<object>(push.subscribe(target));
      } else {
        await orThrow<object>(push.unsubscribe());
        await (await currentSubscription())?.unsubscribe();
      }
    },
    onSettled: () => state.refetch(),
  });
  const failure = turn.error ?? state.error;
  return (
    <div>
      <Switch
        label="Notifications"
        hint={barred ?? 'Your turn, a challenge or a round, even with the game closed'}
        checked={turn.isPending ? turn.variables : !barred && state.data?.on === true}
        disabled={barred !== undefined || !state.data}
        onChange={(on) => turn.isPending || turn.mutate(on)}
      />
      {failure && (
        <small className="problem" role="alert">
          {describeFailure(failure)}
        </small>
      )}
    </div>
  );
}
