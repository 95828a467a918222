import { SECOND } from '@lairlands/core';
import { useEffect, useState } from 'react';
import { schedule } from '../../browser/timers.ts';

/** A glance at another tab does not cost the viewer their place. */
const HIDDEN_MS = 20 * SECOND;

/** False in a tab that has been hidden for a while, or has not been shown yet: no bots should play for that. */
export function useAttention(): boolean {
  const [attended, setAttended] = useState(!document.hidden);
  useEffect(() => {
    let cancel: (() => void) | undefined;
    const notice = (): void => {
      cancel?.();
      if (document.hidden) cancel = schedule(() => setAttended(false), HIDDEN_MS);
      else setAttended(true);
    };
    notice();
    document.addEventListener('visibilitychange', notice);
    return () => {
      cancel?.();
      document.removeEventListener('visibilitychange', notice);
    };
  }, []);
  return attended;
}
