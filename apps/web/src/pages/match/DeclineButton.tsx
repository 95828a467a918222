import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { CHALLENGES_KEY } from '../../api/friendQueries.ts';
import { useChange } from '../../ui/useChange.ts';

export function DeclineButton({ match }: { match: string }): ReactNode {
  const { challenges } = useApi();
  const [, navigate] = useLocation();
  const change = useChange(CHALLENGES_KEY);
  const decline = async (): Promise<void> => {
    if (await change(() => challenges.decline(match))) navigate('/', { replace: true });
  };
  return (
    <button type="button" className="button" onClick={decline}>
      Decline
    </button>
  );
}
