import { rulebook } from '@lairlands/protocol';
import { Router } from 'express';
import { addressOf, type ProxyConfig } from '../../guards/ProxyConfig.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import { send } from '../answers.ts';

/** The rules are public, so this needs no guest. */
export function rulesRoutes(rates: RateLimits, proxy: ProxyConfig): Router {
  return Router().get('/rules', async (request, response) => {
    const refusal = await rates.command({ address: addressOf(request, proxy) });
    send(response, refusal ?? { ok: true, ...rulebook() });
  });
}
