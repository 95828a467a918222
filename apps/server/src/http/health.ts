import { SECOND } from '@lairlands/core';
import { Router } from 'express';
import type { Site } from '../Site.ts';
import type { Work } from '../Work.ts';

const PATIENCE_MS = 2 * SECOND;

/** `/healthz` says that the process is alive, and `/readyz` that it has all that it needs. */
export function health({ store, relay, clock, uptime }: Site, work: Work): Router {
  let probing: Promise<boolean> | undefined;
  // Callers share a probe, so that asking often costs the store nothing more.
  const readsStore = (): Promise<boolean> => {
    probing ??= new Promise<boolean>((resolve) => {
      const cancel = clock.after(PATIENCE_MS, () => resolve(false));
      store
        .lastBeat()
        .then(
          () => resolve(true),
          () => resolve(false),
        )
        .finally(cancel);
    }).finally(() => {
      probing = undefined;
    });
    return probing;
  };
  return Router()
    .get('/healthz', (_request, response) => void response.type('text').send('ok'))
    .get('/readyz', async (_request, response) => {
      // Each beat is a write, so a stalled uptime is a store that takes none.
      const checks = {
        database: (await readsStore()) && !uptime.isStalled(),
        relay: relay.isUp(),
        open: !work.isClosing(),
      };
      const ok = Object.values(checks).every(Boolean);
      response
        .status(ok ? 200 : 503)
        .set('cache-control', 'no-store')
        .json({ ok, ...checks });
    });
}
