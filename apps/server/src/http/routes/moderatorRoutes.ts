import {
  deskPageSchema,
  deskPlayerSchema,
  fail,
  moderatorActSchema,
  type Page,
  parse,
} from '@lairlands/protocol';
import { type RequestHandler, Router } from 'express';
import type { Acts } from '../../moderation/Acts.ts';
import type { Desk } from '../../moderation/Desk.ts';
import type { ModeratorStore } from '../../store/moderation/ModeratorStore.ts';
import type { AsGuest } from '../requireGuest.ts';

export function moderatorRoutes(
  asGuest: AsGuest,
  moderators: ModeratorStore,
  desk: Desk,
  acts: Acts,
): Router {
  const asModerator: AsGuest = (handle) =>
    asGuest(async (guest, ...rest) =>
      (await moderators.has(guest.id)) ? handle(guest, ...rest) : fail('notModerator'),
    );
  const paged = (read: (page: number, moderator: string) => Promise<Page<unknown>>): RequestHandler =>
    asModerator(async ({ id }, request) => {
      const query = parse(deskPageSchema, request.query);
      return query.ok ? { ok: true, ...(await read(query.value.page, id)) } : query;
    });
  return Router()
    .get(
      '/moderation/reports',
      paged((page, moderator) => desk.reports(moderator, page)),
    )
    .get(
      '/moderation/sanctioned',
      paged((page) => desk.sanctioned(page)),
    )
    .get(
      '/moderation/log',
      paged((page) => desk.log(page)),
    )
    .get(
      '/moderation/player',
      asModerator(async (_guest, request) => {
        const query = parse(deskPlayerSchema, request.query);
        return query.ok ? desk.player(query.value.handle) : query;
      }),
    )
    .post(
      '/moderation/acts',
      asModerator(async ({ id }, request) => {
        const body = parse(moderatorActSchema, request.body);
        return body.ok ? acts.perform(id, body.value) : body;
      }),
    );
}
