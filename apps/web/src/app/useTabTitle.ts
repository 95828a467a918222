import { useEffect } from 'react';
import { useOwnTurn } from '../ui/ownTurn.ts';
import { titleOf, type Waiting } from './titleOf.ts';

/** Nothing else sets the tab's title. */
export function useTabTitle(elsewhere: Omit<Waiting, 'ownTurn'>): void {
  const title = titleOf({ ...elsewhere, ownTurn: useOwnTurn() });
  useEffect(() => {
    document.title = title;
  }, [title]);
}
