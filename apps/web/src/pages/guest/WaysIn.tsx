import type { Greeting } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../art/Icon.tsx';
import { profilePath } from '../../browser/addresses.ts';

/** An account's other pages, or a guest's ways to an account. */
export function WaysIn({ name, account }: Greeting): ReactNode {
  if (account)
    return (
      <div className="row">
        <Link href={profilePath(name)} className="button">
          <Icon name="glory" />
          Your profile
        </Link>
        <Link href="/account" className="button">
          <Icon name="lock" />
          Your account
        </Link>
      </div>
    );
  return (
    <>
      <p className="muted">You play as a guest. A handle keeps all this on any device, and earns a rating.</p>
      <div className="row">
        <Link href="/account" className="button">
          <Icon name="flag" />
          Claim a handle
        </Link>
        <Link href="/sign-in" className="button">
          Sign in
        </Link>
      </div>
    </>
  );
}
