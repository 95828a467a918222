import type { ReactNode } from 'react';
import { GateLinks } from '../../ui/GateLinks.tsx';

/** Leads a guest to an account, and from there to the path `back`. */
export function ClaimFirst({ back, children }: { back: string; children: string }): ReactNode {
  return (
    <div className="stack">
      <p>{children} A handle and a password make one. You keep your matches, and come straight back here.</p>
      <div className="row">
        <GateLinks back={back} />
      </div>
    </div>
  );
}
