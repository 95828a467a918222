import { Router } from 'express';
import type { Guide } from '../../tv/Guide.ts';
import type { AsAnyone } from '../requireGuest.ts';

export function tvRoutes(asAnyone: AsAnyone, guide: Guide): Router {
  return Router().get(
    '/tv',
    asAnyone(async (guest) => ({ ok: true, ...(await guide.read(guest?.ids ?? [])) })),
  );
}
