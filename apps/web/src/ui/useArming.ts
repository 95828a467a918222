import { useEffect, useState } from 'react';

/** Longer than a double tap, and than it takes to stop a finger that is on its way. */
export const ARMING_MS = 600;

/** For what has just appeared, and so must not take a press that was meant for something else. */
export function useArming(): { armed: boolean; putOff: () => void } {
  const [armed, setArmed] = useState(false);
  const [wait, setWait] = useState({ ms: ARMING_MS });
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), wait.ms);
    return () => clearTimeout(timer);
  }, [wait]);
  return { armed, putOff: () => setWait({ ms: ARMING_MS }) };
}
