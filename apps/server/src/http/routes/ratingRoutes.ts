import { leadersSchema, matchSchema, parse } from '@lairlands/protocol';
import { Router } from 'express';
import type { Matches } from '../../matches/Matches.ts';
import type { RatingReader } from '../../ratings/RatingReader.ts';
import type { AsAnyone } from '../requireGuest.ts';

export function ratingRoutes(asAnyone: AsAnyone, reader: RatingReader, matches: Matches): Router {
  return Router()
    .get(
      '/players/:handle',
      asAnyone((asker, { params }) => reader.profile(String(params.handle), asker)),
    )
    .get(
      '/leaders/:mode',
      asAnyone(async (asker, { params }) => {
        const asked = parse(leadersSchema, params);
        return asked.ok ? { ok: true, ...(await reader.leaders(asked.value.mode, asker)) } : asked;
      }),
    )
    .get(
      '/matches/:match/ratings',
      asAnyone(async (_asker, { params }) => {
        const asked = parse(matchSchema, params);
        if (!asked.ok) return asked;
        const live = await matches.find(asked.value.match);
        if (!live) return matches.whyNotFound(asked.value.match);
        await live.refresh();
        return reader.ofMatch(live.id, live.match);
      }),
    );
}
