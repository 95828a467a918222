import type { Profile } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { BlockOrReport } from './BlockOrReport.tsx';
import { FriendButtons } from './FriendButtons.tsx';

/** What the reader can do about this player. */
export function ProfileActions({ profile }: { profile: Profile }): ReactNode {
  if (profile.own)
    return (
      <Link href="/me" className="button">
        Your whole record
      </Link>
    );
  return (
    <>
      <FriendButtons handle={profile.handle} />
      <BlockOrReport handle={profile.handle} />
    </>
  );
}
