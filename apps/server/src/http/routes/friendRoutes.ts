import { parse, rivalSchema } from '@lairlands/protocol';
import { Router } from 'express';
import type { Friends } from '../../friends/Friends.ts';
import { type AsGuest, requireAccount } from '../requireGuest.ts';

export function friendRoutes(asGuest: AsGuest, friends: Friends): Router {
  const asAccount = requireAccount(asGuest);
  const router = Router().get(
    '/friends',
    asAccount(async ({ id }) => ({ ok: true, ...(await friends.list(id)) })),
  );
  for (const action of ['follow', 'unfollow'] as const)
    router.post(
      `/friends/${action}`,
      asAccount(async ({ id }, request) => {
        const body = parse(rivalSchema, request.body);
        return body.ok ? friends[action](id, body.value.handle) : body;
      }),
    );
  return router;
}
