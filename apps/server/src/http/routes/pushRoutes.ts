import { parse, pushTargetSchema } from '@lairlands/protocol';
import { Router } from 'express';
import type { PushSubscriptions } from '../../notices/PushSubscriptions.ts';
import type { AsGuest } from '../requireGuest.ts';

export function pushRoutes(asGuest: AsGuest, subscriptions: PushSubscriptions): Router {
  return Router()
    .get(
      '/push',
      asGuest(async ({ tokenHash }) => ({ ok: true, ...(await subscriptions.read(tokenHash)) })),
    )
    .post(
      '/push/subscribe',
      asGuest(async ({ tokenHash }, request) => {
        const body = parse(pushTargetSchema, request.body);
        return body.ok ? subscriptions.subscribe(tokenHash, body.value) : body;
      }),
    )
    .post(
      '/push/unsubscribe',
      asGuest(async ({ tokenHash }) => {
        await subscriptions.unsubscribe(tokenHash);
        return { ok: true };
      }),
    );
}
