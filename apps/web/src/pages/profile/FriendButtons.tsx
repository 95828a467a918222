import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useFriends } from '../../api/friendQueries.ts';
import { challengePath } from '../../browser/addresses.ts';
import { FollowButton } from '../../ui/friends/FollowButton.tsx';

export function FriendButtons({ handle }: { handle: string }): ReactNode {
  const following = useFriends().data?.following;
  return (
    <>
      <Link href={challengePath(handle)} className="button main">
        Challenge
      </Link>
      {following && (
        <FollowButton handle={handle} followed={following.some((each) => each.handle === handle)} />
      )}
    </>
  );
}
