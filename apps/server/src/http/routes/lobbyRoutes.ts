import { lobbySchema, parse } from '@lairlands/protocol';
import { Router } from 'express';
import type { LobbyReader } from '../../lobby/LobbyReader.ts';
import type { AsGuest } from '../requireGuest.ts';

export function lobbyRoutes(asGuest: AsGuest, lobby: LobbyReader): Router {
  return Router().get(
    '/lobby',
    asGuest(async ({ ids }, request) => {
      const query = parse(lobbySchema, request.query);
      if (!query.ok) return query;
      // A client that names no modes is of the first release. It would join a later ruleset and be unable to play.
      const known = { modes: query.value.modes, rules: request.query.modes === undefined ? 1 : undefined };
      return { ok: true, ...(await lobby.read(ids, known, query.value)) };
    }),
  );
}
