import { leadersSchema, newBotSchema, parse, rivalSchema } from '@lairlands/protocol';
import { Router } from 'express';
import type { BotAccounts } from '../../accounts/BotAccounts.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { Speech } from '../../guards/Speech.ts';
import type { OwnData } from '../../privacy/OwnData.ts';
import type { LadderReader } from '../../ratings/LadderReader.ts';
import { type AsAnyone, type AsGuest, requireAccount } from '../requireGuest.ts';

interface Deps {
  readonly asGuest: AsGuest;
  /** A banned owner can still take a token or a bot away. */
  readonly evenIfBanned: AsGuest;
  readonly asAnyone: AsAnyone;
  readonly botAccounts: BotAccounts;
  readonly ladder: LadderReader;
  readonly ownData: OwnData;
  readonly speech: Speech;
  readonly rates: RateLimits;
}

export function botRoutes(deps: Deps): Router {
  const { asGuest, evenIfBanned, asAnyone, botAccounts, ladder, ownData, speech, rates } = deps;
  const asOwner = requireAccount(evenIfBanned);
  return Router()
    .get(
      '/ladder/:mode',
      asAnyone(async (asker, { params }) => {
        const asked = parse(leadersSchema, params);
        return asked.ok ? { ok: true, ...(await ladder.read(asked.value.mode, asker?.id)) } : asked;
      }),
    )
    .get(
      '/bots',
      asOwner(async ({ id }) => ({ ok: true, bots: await ladder.botsOf(id) })),
    )
    .post(
      '/bots',
      requireAccount(asGuest)(async (owner, request, caller) => {
        const body = parse(newBotSchema, request.body);
        if (!body.ok) return body;
        const { handle } = body.value;
        const refusal = (await speech.whyNot(owner.id, 'handle', handle)) ?? (await rates.newBot(caller));
        return refusal ?? botAccounts.add(owner, handle);
      }),
    )
    .post(
      '/bots/token',
      asOwner(async ({ id }, request) => {
        const body = parse(rivalSchema, request.body);
        return body.ok ? botAccounts.renewToken(id, body.value.handle) : body;
      }),
    )
    .post(
      '/bots/delete',
      asOwner(async ({ id }, request) => {
        const body = parse(rivalSchema, request.body);
        const bot = body.ok ? await botAccounts.find(id, body.value.handle) : body;
        return bot.ok ? ownData.deleteBot(bot.id) : bot;
      }),
    );
}
