import { Router } from 'express';
import type { Relay } from '../cluster/Relay.ts';
import type { StoreHealth } from '../cluster/StoreHealth.ts';
import type { InFlight } from '../platform/InFlight.ts';

/** `/healthz` says that the process is alive, and `/readyz` that it has all that it needs, or else why not. */
export function health(storeHealth: StoreHealth, relay: Relay, inFlight: InFlight): Router {
  return Router()
    .get('/healthz', (_request, response) => void response.type('text').send('ok'))
    .get('/readyz', async (_request, response) => {
      const troubles = {
        database: await storeHealth.trouble(),
        relay: relay.isUp() ? undefined : 'Redis does not answer.',
        open: inFlight.isClosing() ? 'The node is stopping.' : undefined,
      };
      const cause = Object.values(troubles).filter(Boolean).join(' ') || undefined;
      const checks = Object.entries(troubles).map(([name, trouble]) => [name, !trouble]);
      response
        .status(cause ? 503 : 200)
        .set('cache-control', 'no-store')
        .json({ ok: !cause, ...Object.fromEntries(checks), cause });
    });
}
