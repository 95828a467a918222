import type { Greeting } from '@lairlands/protocol';
import { useQueryClient } from '@tanstack/react-query';
import { GUEST_KEY } from '../../api/queries.ts';

/** Shows at once who the player has become. The other queries follow in every tab, when its socket is back. */
export function useBecome(): (greeting: Greeting) => void {
  const queries = useQueryClient();
  return ({ name, account }) => void queries.setQueryData<Greeting>(GUEST_KEY, { name, account });
}
