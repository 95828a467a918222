import { blockSchema, parse, reportSchema, unblockSchema } from '@lairlands/protocol';
import { Router } from 'express';
import type { Blocks } from '../../moderation/Blocks.ts';
import type { Reports } from '../../moderation/Reports.ts';
import type { AsGuest } from '../requireGuest.ts';

/** What any guest can do about another. */
export function civilRoutes(asGuest: AsGuest, blocks: Blocks, reports: Reports): Router {
  return Router()
    .get(
      '/blocks',
      asGuest(async ({ id }) => ({ ok: true, blocked: await blocks.list(id) })),
    )
    .post(
      '/blocks',
      asGuest(async (_guest, request, caller) => {
        const body = parse(blockSchema, request.body);
        return body.ok ? blocks.add(caller, body.value.whom) : body;
      }),
    )
    .post(
      '/blocks/remove',
      asGuest(async ({ id }, request) => {
        const body = parse(unblockSchema, request.body);
        if (!body.ok) return body;
        await blocks.remove(id, body.value.block);
        return { ok: true };
      }),
    )
    .post(
      '/reports',
      asGuest(async (_guest, request, caller) => {
        const body = parse(reportSchema, request.body);
        return body.ok ? reports.add(caller, body.value) : body;
      }),
    );
}
