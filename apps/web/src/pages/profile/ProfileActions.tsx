import type { Profile } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

/** What the reader can do about this player. */
export function ProfileActions({ profile }: { profile: Profile }): ReactNode {
  if (profile.own)
    return (
      <Link href="/me" className="button">
        Your whole record
      </Link>
    );
  return null;
}
