import { useEffect, useRef } from 'react';
import { useGuest } from '../api/queries.ts';
import { notify, useNotice } from '../ui/notify.ts';

/** Says so when the session is ended from another tab or device. */
export function useSignedOutNotice(): void {
  const guest = useGuest().data;
  const before = useRef(guest);
  useEffect(() => {
    // A tab that did it itself has just said so, in its own words.
    if (before.current?.account && guest && !guest.account && !useNotice.getState().text)
      notify(`You were signed out from elsewhere, and play as ${guest.name}.`);
    before.current = guest;
  }, [guest]);
}
