import { useGuest } from '../../api/queries.ts';
import { useMatchSetup } from '../../settings/matchSetup.ts';

/** Whether the next match against a person is to be rated. The choice outlasts signing out, but a guest cannot have it. */
export function useRated(): boolean {
  const chosen = useMatchSetup(({ rated }) => rated);
  return Boolean(useGuest().data?.account) && chosen;
}
