import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { gatePath } from '../browser/addresses.ts';

/** A guest's two ways to an account, which both lead on to the path `back`. */
export function GateLinks({ back }: { back: string }): ReactNode {
  return (
    <>
      <Link href={gatePath('account', back)} className="button main">
        Claim a handle
      </Link>
      <Link href={gatePath('sign-in', back)} className="button">
        Sign in
      </Link>
    </>
  );
}
