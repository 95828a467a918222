import { matchSchema, parse, parseChallenge } from '@lairlands/protocol';
import { Router } from 'express';
import type { Challenges } from '../../friends/Challenges.ts';
import type { MatchLimits } from '../../guards/MatchLimits.ts';
import { whyNotHost } from '../../matches/hostMatch.ts';
import { type AsGuest, requireHandle } from '../requireGuest.ts';

export function challengeRoutes(asGuest: AsGuest, challenges: Challenges, matchLimits: MatchLimits): Router {
  const asAccount = requireHandle(asGuest);
  const router = Router()
    .get(
      '/challenges',
      asAccount(async ({ id }) => ({ ok: true, ...(await challenges.list(id)) })),
    )
    .post(
      '/challenges',
      asAccount(async ({ name, account }, request, caller) => {
        const body = parseChallenge(request.body);
        if (!body.ok) return body;
        const host = { ...caller, name, account };
        const refusal = whyNotHost(host, body.terms) ?? (await matchLimits.newMatch(caller, false));
        return refusal ?? challenges.send(host, body.handle, body.terms);
      }),
    );
  for (const action of ['decline', 'withdraw'] as const)
    router.post(
      `/challenges/:match/${action}`,
      asAccount(async ({ name }, request, caller) => {
        const params = parse(matchSchema, request.params);
        return params.ok ? challenges[action]({ ...caller, name }, params.value.match) : params;
      }),
    );
  return router;
}
