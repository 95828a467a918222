import { hasBots } from '@lairlands/bots';
import { fail, LIMITS, lobbySchema, parse, parseNewMatch } from '@lairlands/protocol';
import express, { Router } from 'express';
import { isOwnOrigin } from '../guards/Front.ts';
import { lobbyFor } from '../lobby/lobbyFor.ts';
import { hostMatch } from '../matches/hostMatch.ts';
import type { Services } from '../Services.ts';
import type { Work } from '../Work.ts';
import { asGuest, send } from './answers.ts';
import { guestRoutes } from './guestRoutes.ts';
import { replayRoutes } from './replayRoutes.ts';

export function api(services: Services, responses: Work): Router {
  const { guards, matches, front } = services;
  return Router()
    .use((request, response, next) =>
      request.method === 'GET' || isOwnOrigin(request, front) ? next() : send(response, fail('wrongOrigin')),
    )
    .use(express.json({ limit: LIMITS.messageBytes }))
    .use((_request, response, next) => {
      if (responses.isClosing()) return send(response, fail('unreachable'));
      if (!response.closed) responses.add(new Promise((resolve) => response.once('close', resolve)));
      next();
    })
    .use('/guest', guestRoutes(services))
    .get(
      '/lobby',
      asGuest(services, async ({ ids }, request) => {
        const pages = parse(lobbySchema, request.query);
        return pages.ok ? { ok: true, ...(await lobbyFor(ids, pages.value, services)) } : pages;
      }),
    )
    .post(
      '/matches',
      asGuest(services, async ({ name }, request, caller) => {
        const body = parseNewMatch(request.body);
        if (!body.ok) return body;
        const withBots = Boolean(body.value.bots?.length);
        if (withBots && !hasBots(body.value.mode)) return fail('noBots');
        return (
          (await guards.newMatch(caller, withBots)) ?? {
            ok: true,
            match: await hostMatch(matches, { ...caller, name }, body.value),
          }
        );
      }),
    )
    .use('/matches', replayRoutes(services))
    .use((_request, response) => send(response, fail('unknownRoute')));
}
