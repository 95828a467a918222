import { lobbySchema, parse } from '@lairlands/protocol';
import { Router } from 'express';
import type { LobbyReader } from '../../lobby/LobbyReader.ts';
import type { AsGuest } from '../requireGuest.ts';

export function lobbyRoutes(asGuest: AsGuest, lobby: LobbyReader): Router {
  return Router().get(
    '/lobby',
    asGuest(async ({ ids }, request) => {
      const query = parse(lobbySchema, request.query);
      return query.ok ? { ok: true, ...(await lobby.read(ids, query.value.modes, query.value)) } : query;
    }),
  );
}
