import {
  parse,
  parseNewTournament,
  tidyCode,
  tournamentCommandSchema,
  tournamentListsSchema,
} from '@lairlands/protocol';
import { type Request, Router } from 'express';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { Speech } from '../../guards/Speech.ts';
import type { TournamentDesk } from '../../tournaments/TournamentDesk.ts';
import type { TournamentReader } from '../../tournaments/TournamentReader.ts';
import { type AsAnyone, type AsGuest, requireAccount } from '../requireGuest.ts';

interface Deps {
  readonly asGuest: AsGuest;
  readonly asAnyone: AsAnyone;
  readonly desk: TournamentDesk;
  readonly reader: TournamentReader;
  readonly rates: RateLimits;
  readonly speech: Speech;
}

function codeIn({ params }: Request): string {
  return tidyCode(String(params.code));
}

export function tournamentRoutes({ asGuest, asAnyone, desk, reader, rates, speech }: Deps): Router {
  return Router()
    .get(
      '/tournaments',
      asAnyone(async (guest, request) => {
        const pages = parse(tournamentListsSchema, request.query);
        return pages.ok ? { ok: true, ...(await reader.lists(guest?.ids ?? [], pages.value)) } : pages;
      }),
    )
    .post(
      '/tournaments',
      requireAccount(asGuest)(async (guest, request, caller) => {
        const terms = parseNewTournament(request.body);
        if (!terms.ok) return terms;
        const refusal =
          (await speech.whyNot(guest.id, 'title', terms.value.title)) ?? (await rates.newTournament(caller));
        return refusal ?? desk.create(guest, terms.value);
      }),
    )
    .get(
      '/tournaments/:code',
      asAnyone((guest, request) => reader.read(codeIn(request), guest?.ids ?? [])),
    )
    .post(
      '/tournaments/:code',
      asGuest(async (guest, request) => {
        const command = parse(tournamentCommandSchema, request.body);
        if (!command.ok) return command;
        const answer = await desk.command(codeIn(request), guest, command.value);
        return answer.ok ? reader.read(codeIn(request), guest.ids) : answer;
      }),
    );
}
