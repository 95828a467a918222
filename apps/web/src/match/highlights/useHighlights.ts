import { createStore, type StoreApi, useStore } from 'zustand';
import type { MatchSession } from '../session/MatchSession.ts';
import { useSession } from '../session/useSession.ts';

/** A link to the highlights of a match that is still going on is a link to the match. */
function openness({ table }: MatchSession): StoreApi<boolean> {
  const isLinked = new URLSearchParams(location.search).has('highlights');
  return createStore(() => isLinked && table.state.view.outcome !== undefined);
}

/** Whether the highlights are on, in place of the replay bar. */
export function useHighlights(): [isOpen: boolean, setOpen: (isOpen: boolean) => void] {
  const store = useSession().partsOf(openness);
  return [useStore(store), store.setState];
}
