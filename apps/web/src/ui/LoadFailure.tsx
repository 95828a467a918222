import type { ReactNode } from 'react';
import { CODE_MISSING } from '../browser/loadCode.ts';
import { DeadEnd } from './DeadEnd.tsx';
import { retry } from './PartFailure.tsx';

/** Stands in for a page that could not be opened. */
export function PageFailure({ message = CODE_MISSING.message }: { message?: string }): ReactNode {
  const again = (
    <button type="button" className="button" onClick={retry}>
      Try again
    </button>
  );
  return (
    <DeadEnd title="That did not work" action={again}>
      {message}
    </DeadEnd>
  );
}
