import type { ReactNode } from 'react';
import type { Failure } from '../api/reply.ts';

/** Stands in for what could not be fetched. `what` names it: "The replay". */
export function TryAgain({ what, failure }: { what: string; failure: Failure }): ReactNode {
  return (
    <span className="problem" role="alert">
      {what} could not be loaded. {failure.message}{' '}
      <button type="button" className="link" onClick={failure.retry}>
        Try again
      </button>
    </span>
  );
}
