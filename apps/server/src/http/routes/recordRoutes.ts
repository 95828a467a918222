import { modesSchema, pageSchema, parse } from '@lairlands/protocol';
import { Router } from 'express';
import type { RecordStore } from '../../store/RecordStore.ts';
import type { AsGuest } from '../requireGuest.ts';

export function recordRoutes(asGuest: AsGuest, records: RecordStore): Router {
  return Router()
    .get(
      '/guest/matches',
      asGuest(async ({ ids }, request) => {
        const query = parse(pageSchema, request.query);
        return query.ok
          ? { ok: true, ...(await records.past(ids, query.value.modes, query.value.page)) }
          : query;
      }),
    )
    .get(
      '/guest/record',
      asGuest(async ({ ids }, request) => {
        const query = parse(modesSchema, request.query);
        return query.ok ? { ok: true, ...(await records.record(ids, query.value.modes)) } : query;
      }),
    );
}
