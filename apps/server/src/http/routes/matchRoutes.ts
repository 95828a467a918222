import { hasBots } from '@lairlands/bots';
import { fail, parseNewMatch } from '@lairlands/protocol';
import { Router } from 'express';
import type { MatchLimits } from '../../guards/MatchLimits.ts';
import { hostMatch } from '../../matches/hostMatch.ts';
import type { Matches } from '../../matches/Matches.ts';
import type { AsGuest } from '../requireGuest.ts';

export function matchRoutes(asGuest: AsGuest, matches: Matches, matchLimits: MatchLimits): Router {
  return Router().post(
    '/matches',
    asGuest(async ({ name }, request, caller) => {
      const body = parseNewMatch(request.body);
      if (!body.ok) return body;
      const withBots = Boolean(body.value.bots?.length);
      if (withBots && !hasBots(body.value.mode)) return fail('noBots');
      const refusal = await matchLimits.newMatch(caller, withBots);
      return refusal ?? { ok: true, match: await hostMatch(matches, { ...caller, name }, body.value) };
    }),
  );
}
