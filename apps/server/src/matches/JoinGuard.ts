import type { Refused } from '@lairlands/protocol';
import type { Caller } from '../guests/Caller.ts';
import type { Named } from '../store/accounts/Named.ts';
import type { LiveMatch } from './LiveMatch.ts';

/** Says why a guest may not take an open seat, if a feature has a reason. */
export type JoinGuard = (
  live: LiveMatch,
  joiner: Caller & Pick<Named, 'account'>,
) => Promise<Refused | undefined>;
