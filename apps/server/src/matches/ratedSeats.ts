import { type MatchSettings, RULESETS } from '@lairlands/core';
import { fail, isRatedMode, type Refused } from '@lairlands/protocol';
import type { Named } from '../store/accounts/Named.ts';
import type { JoinGuard } from './JoinGuard.ts';
import { seatsHeld } from './seating.ts';

type Game = Pick<MatchSettings, 'mode' | 'rules'>;

/** A bot that could choose its rivals could choose its rating. */
export const RATED_ON_LADDER = fail(
  'notRatable',
  'A bot is rated only on the ladder, which chooses its rivals.',
);

export function whyNotRatable({ mode, rules = 1 }: Game): Refused | undefined {
  return isRatedMode(mode) && rules === RULESETS[mode].length ? undefined : fail('notRatable');
}

function whyUnrated({ account }: Pick<Named, 'account'>): Refused | undefined {
  if (account === 'bot') return RATED_ON_LADDER;
  return account
    ? undefined
    : fail('needsAccount', 'A rated match needs an account. Claim a handle, or sign in.');
}

/** Why this guest cannot ask for a rated match with these settings. */
export function whyNotRated(game: Game, guest: Pick<Named, 'account'>): Refused | undefined {
  return whyNotRatable(game) ?? whyUnrated(guest);
}

export const onlyAccountsInRated: JoinGuard = async ({ match }, joiner) => {
  if (!match.rated) return undefined;
  return seatsHeld(match, joiner.ids).length > 0
    ? fail('notRatable', 'You cannot play a rated match against yourself.')
    : whyUnrated(joiner);
};

export const noLadderRematch: JoinGuard = async ({ match }, { account }) =>
  match.rated && account === 'bot' ? RATED_ON_LADDER : undefined;
