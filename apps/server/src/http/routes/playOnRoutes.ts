import { hasBots } from '@lairlands/bots';
import { gameOf, isPlayable, type MatchSettings, refuse } from '@lairlands/core';
import { type Answer, fail, isCode, parse, playOnSchema, tidyCode } from '@lairlands/protocol';
import { Router } from 'express';
import type { MatchLimits } from '../../guards/MatchLimits.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { Caller } from '../../guests/Caller.ts';
import { botActor } from '../../matches/botSeats.ts';
import type { Embargo } from '../../matches/Embargo.ts';
import { createUnderNewCode } from '../../matches/hostMatch.ts';
import type { Matches } from '../../matches/Matches.ts';
import { settingsAtTurn } from '../../matches/settingsAtTurn.ts';
import type { Store } from '../../store/Store.ts';
import type { AsGuest } from '../requireGuest.ts';

interface Deps {
  readonly store: Store;
  readonly matches: Matches;
  readonly matchLimits: MatchLimits;
  readonly embargo: Embargo;
  readonly rates: RateLimits;
}

/** Whoever could download a match may play on from it, and pays for the reading as for a download. */
export function playOnRoutes(
  asGuest: AsGuest,
  { store, matches, matchLimits, embargo, rates }: Deps,
): Router {
  const read = async (
    id: string,
    turn: number,
    caller: Caller,
  ): Promise<Answer<{ settings: MatchSettings }>> => {
    const tooMany = await rates.replay(caller);
    if (tooMany) return tooMany;
    const [head] = isCode(id) ? await store.log.heads([id]) : [];
    const opening = head && (await store.log.lastSnapshot(id, 0))?.match;
    if (!opening) return fail('unknownMatch');
    if (!isPlayable(opening)) return fail('newerMatch');
    if (!gameOf(opening).positions || !hasBots(opening.mode)) return fail('noPositions');
    if (!(await store.matches.isOver(id))) return refuse('matchGoesOn');
    const refusal = embargo.whyNoFile(opening) ?? (await rates.longReplay(caller, head.step));
    return refusal ?? settingsAtTurn(opening, store.log.pagesAfter(id, -1, 'download'), turn);
  };
  return Router().post(
    '/matches/:code/play-on',
    asGuest(async ({ name, account }, request, caller) => {
      const asked = parse(playOnSchema, request.body);
      if (!asked.ok) return asked;
      const { turn, seat, bot } = asked.value;
      const found = await read(tidyCode(String(request.params.code)), turn, caller);
      if (!found.ok) return found;
      // After the reading, which may be slow, so that requests cannot pile up behind a count that they all passed.
      const refusal = await matchLimits.newMatch(caller, true);
      if (refusal) return refusal;
      const host = { ...caller, name, account };
      const actors = [botActor(bot)].toSpliced(seat, 0, host);
      return { ok: true, match: await createUnderNewCode(matches, found.settings, actors, host) };
    }),
  );
}
