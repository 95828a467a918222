import { fail, guestSchema, moveSchema, parse, renameSchema } from '@lairlands/protocol';
import { Router } from 'express';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { Sanctions } from '../../guards/Sanctions.ts';
import type { Speech } from '../../guards/Speech.ts';
import type { Guests } from '../../guests/Guests.ts';
import { send } from '../answers.ts';
import type { Doorway } from '../Doorway.ts';
import { type AsGuest, refuseBots } from '../requireGuest.ts';

interface Deps {
  readonly asGuest: AsGuest;
  readonly evenIfBanned: AsGuest;
  readonly guests: Guests;
  readonly rates: RateLimits;
  readonly doorway: Doorway;
  readonly sanctions: Sanctions;
  readonly speech: Speech;
}

export function guestRoutes({
  asGuest,
  evenIfBanned,
  guests,
  rates,
  doorway,
  sanctions,
  speech,
}: Deps): Router {
  return Router()
    .post('/guest', async (request, response) => {
      const body = parse(guestSchema, request.body);
      if (!body.ok) return send(response, body);
      const visitor = doorway.visitorOf(request, body.value);
      const known = await guests.identify(visitor.tokens, visitor.userAgent);
      const caller = { guest: known?.guest.id, address: visitor.address };
      const refusal = known
        ? await rates.command(caller)
        : ((await rates.newGuest(caller)) ?? (await sanctions.whyNoNewGuest(caller.address)));
      send(response, refusal ?? (await doorway.admit(request, visitor, known ?? (await guests.create()))));
    })
    .post('/guest/move', async (request, response) => {
      const body = parse(moveSchema, request.body);
      if (!body.ok) return send(response, body);
      const visitor = doorway.visitorOf(request, body.value);
      const follower = (await guests.identify(visitor.tokens))?.guest;
      const refusal =
        (await rates.newGuest(visitor)) ?? (follower && (await sanctions.whyBanned({ guest: follower.id })));
      const admission = refusal ?? (await guests.follow(body.value.secret, visitor));
      send(response, admission.ok ? await doorway.admit(request, visitor, admission) : admission);
    })
    .post(
      '/guest/link',
      refuseBots(asGuest)(async (guest) => ({ ok: true, ...(await guests.link(guest)) })),
    )
    .post(
      '/guest/name',
      asGuest(async ({ id }, request) => {
        const body = parse(renameSchema, request.body);
        if (!body.ok) return body;
        const renamed = { id, name: body.value.name };
        const refusal = await speech.whyNot(id, 'name', renamed.name);
        if (refusal) return refusal;
        return (await guests.rename(renamed)) ? doorway.greet(renamed) : fail('hasAccount');
      }),
    )
    .post(
      '/guest/renamed',
      evenIfBanned(async ({ id }) => {
        await sanctions.acknowledgeRename(id);
        return { ok: true };
      }),
    );
}
