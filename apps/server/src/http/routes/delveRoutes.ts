import { Router } from 'express';
import type { DailyReader } from '../../daily/DailyReader.ts';
import type { DailyStarter } from '../../daily/DailyStarter.ts';
import type { DelveRecordStore } from '../../store/delves/DelveRecordStore.ts';
import type { AsGuest } from '../requireGuest.ts';

interface Deps {
  readonly asGuest: AsGuest;
  readonly reader: DailyReader;
  readonly starter: DailyStarter;
  readonly records: DelveRecordStore;
}

export function delveRoutes({ asGuest, reader, starter, records }: Deps): Router {
  return Router()
    .get(
      '/daily',
      asGuest(async (guest) => ({ ok: true, ...(await reader.read(guest)) })),
    )
    .post(
      '/daily',
      asGuest(({ name, account }, _request, caller) => starter.begin({ ...caller, name, account })),
    )
    .get(
      '/guest/delves',
      asGuest(async ({ ids }) => ({ ok: true, ...(await records.record(ids)) })),
    );
}
