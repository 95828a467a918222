import { parseNewMatch } from '@lairlands/protocol';
import { Router } from 'express';
import type { MatchLimits } from '../../guards/MatchLimits.ts';
import { hostMatch, whyNotHost } from '../../matches/hostMatch.ts';
import type { Matches } from '../../matches/Matches.ts';
import type { AsGuest } from '../requireGuest.ts';

export function matchRoutes(asGuest: AsGuest, matches: Matches, matchLimits: MatchLimits): Router {
  return Router().post(
    '/matches',
    asGuest(async ({ name, account }, request, caller) => {
      const body = parseNewMatch(request.body);
      if (!body.ok) return body;
      const host = { ...caller, name, account };
      const refusal =
        whyNotHost(host, body.value) ??
        (await matchLimits.newMatch(caller, Boolean(body.value.bots?.length)));
      return refusal ?? { ok: true, match: await hostMatch(matches, host, body.value) };
    }),
  );
}
