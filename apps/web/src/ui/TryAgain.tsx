import type { ReactNode } from 'react';

/** A failed query is one. */
export interface Failure {
  readonly error: { readonly message: string };
  readonly refetch: () => unknown;
}

/** Stands in for what could not be fetched. `what` names it: "The replay". */
export function TryAgain({ what, failure }: { what: string; failure: Failure }): ReactNode {
  return (
    <span className="problem" role="alert">
      {what} could not be loaded. {failure.error.message}{' '}
      <button type="button" className="link" onClick={() => failure.refetch()}>
        Try again
      </button>
    </span>
  );
}
