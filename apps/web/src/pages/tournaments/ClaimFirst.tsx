import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { gatePath } from '../../browser/addresses.ts';

/** Leads a guest to an account, and from there to the path `back`. */
export function ClaimFirst({ back, children }: { back: string; children: string }): ReactNode {
  return (
    <div className="stack">
      <p>{children} A handle and a password make one. You keep your matches, and come straight back here.</p>
      <div className="row">
        <Link href={gatePath('account', back)} className="button main">
          Claim a handle
        </Link>
        <Link href={gatePath('sign-in', back)} className="button">
          Sign in
        </Link>
      </div>
    </div>
  );
}
