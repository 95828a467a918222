import type { ReactNode } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { FRIENDS_KEY } from '../../api/friendQueries.ts';
import { useChange } from '../useChange.ts';

interface Props {
  readonly handle: string;
  readonly followed: boolean;
  readonly className?: string;
}

export function FollowButton({ handle, followed, className = 'button' }: Props): ReactNode {
  const { friends } = useApi();
  const change = useChange(FRIENDS_KEY);
  const call = followed ? 'Unfollow' : 'Follow';
  return (
    <button
      type="button"
      className={className}
      aria-label={`${call} ${handle}`}
      onClick={() => change(() => (followed ? friends.unfollow(handle) : friends.follow(handle)))}
    >
      {call}
    </button>
  );
}
