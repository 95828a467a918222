import { type MatchSettings, RULESETS } from '@lairlands/core';
import { fail, isRatedMode, type Refused } from '@lairlands/protocol';
import type { Named } from '../store/GuestStore.ts';
import type { JoinGuard } from './JoinGuard.ts';
import { seatsHeld } from './seating.ts';

/** Why this guest cannot have a rated match with these settings. */
export function whyNotRated(
  { mode, rules = 1 }: Pick<MatchSettings, 'mode' | 'rules'>,
  { account }: Pick<Named, 'account'>,
): Refused | undefined {
  if (!isRatedMode(mode) || rules !== RULESETS[mode].length) return fail('notRatable');
  return account
    ? undefined
    : fail('needsAccount', 'A rated match needs an account. Claim a handle, or sign in.');
}

export const onlyAccountsInRated: JoinGuard = async ({ match }, joiner) => {
  if (!match.rated) return undefined;
  return seatsHeld(match, joiner.ids).length > 0
    ? fail('notRatable', 'You cannot play a rated match against yourself.')
    : whyNotRated({ mode: match.mode, rules: RULESETS[match.mode].length }, joiner);
};
