import { z } from 'zod';
import { count } from '../../file/fieldSchemas.ts';
import type { ChatLine, Pulse, Update, ViewerState } from '../../messages.ts';
import { exactly, noted, trusted } from '../names.ts';
import { flag, patch, seat, text } from '../parts.ts';
import { event, view } from '../views.ts';

export const chatLine = exactly<ChatLine>()(
  'ChatLine',
  'Its `number` is unique in the match.',
  z.object({
    number: count,
    room: z.enum(['players', 'spectators']),
    seat: seat.optional(),
    name: text,
    text,
    removed: flag,
  }),
);

export const pulse = exactly<Pulse>()(
  'Pulse',
  'Who is at a match. Its `seq` repeats the last update’s.',
  z.object({
    match: text,
    seq: count,
    now: noted('The server’s time in milliseconds, which stands still while it is down.', z.number()),
    watching: count,
    away: noted(
      'By seat, since when.',
      trusted<Pulse['away']>(z.record(z.string().regex(/^\d$/), z.number())),
    ),
  }),
);

export const viewerState = exactly<ViewerState>()(
  'ViewerState',
  'A match as one viewer has it.',
  pulse.extend({
    viewer: z.union([seat, z.literal('spectator')]),
    seats: noted('Those that this guest holds.', z.array(seat)),
    view,
    chronicle: z.array(event),
    chat: z.array(chatLine),
  }),
);

export const update = exactly<Update>()(
  'Update',
  'Lay `patch` on the view. If `seq` is not the last plus one, `watch` again.',
  z.object({ match: text, seq: count, events: z.array(event), patch }),
);
