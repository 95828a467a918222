import { useEffect } from 'react';
import { create } from 'zustand';

/** Whether the match on screen waits for its viewer. */
export const useOwnTurn = create<boolean>(() => false);

export function usePublishOwnTurn(awaited: boolean): void {
  useEffect(() => {
    useOwnTurn.setState(awaited, true);
    return () => useOwnTurn.setState(false, true);
  }, [awaited]);
}
