import { fail, guestSchema, moveSchema, parse, renameSchema } from '@lairlands/protocol';
import { Router } from 'express';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { Guests } from '../../guests/Guests.ts';
import { send } from '../answers.ts';
import type { Doorway } from '../Doorway.ts';
import type { AsGuest } from '../requireGuest.ts';

interface Deps {
  readonly asGuest: AsGuest;
  readonly guests: Guests;
  readonly rates: RateLimits;
  readonly doorway: Doorway;
}

export function guestRoutes({ asGuest, guests, rates, doorway }: Deps): Router {
  return Router()
    .post('/guest', async (request, response) => {
      const body = parse(guestSchema, request.body);
      if (!body.ok) return send(response, body);
      const visitor = doorway.visitorOf(request, body.value);
      const known = await guests.identify(visitor.tokens, visitor.userAgent);
      const caller = { guest: known?.guest.id, address: visitor.address };
      const refusal = await (known ? rates.command(caller) : rates.newGuest(caller));
      send(response, refusal ?? (await doorway.admit(request, visitor, known ?? (await guests.create()))));
    })
    .post('/guest/move', async (request, response) => {
      const body = parse(moveSchema, request.body);
      if (!body.ok) return send(response, body);
      const visitor = doorway.visitorOf(request, body.value);
      const admission = (await rates.newGuest(visitor)) ?? (await guests.follow(body.value.secret, visitor));
      send(response, admission.ok ? await doorway.admit(request, visitor, admission) : admission);
    })
    .post(
      '/guest/link',
      asGuest(async (guest) => ({ ok: true, ...(await guests.link(guest)) })),
    )
    .post(
      '/guest/name',
      asGuest(async ({ id, account }, request) => {
        if (account) return fail('hasAccount');
        const body = parse(renameSchema, request.body);
        if (!body.ok) return body;
        await guests.rename({ id, name: body.value.name });
        return { ok: true, name: body.value.name };
      }),
    );
}
