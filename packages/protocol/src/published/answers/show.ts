import { z } from 'zod';
import { count } from '../../file/fieldSchemas.ts';
import { CHEERS, type OnAir, type ShowNews, type ShowView, type TvGuide } from '../../show.ts';
import { exactly, named, noted, trusted } from '../names.ts';
import { flag, mode, patch, seat, text } from '../parts.ts';
import { lobbyRow } from './lobby.ts';

const chance = named('Chance', 'That seat 0 wins. A draw counts half.', z.number().min(0).max(1));
const mark = { told: count, round: count };
const curve = z.array(z.object({ ...mark, turn: count, seat, chance }));

const remark = named(
  'Remark',
  'A line of commentary. Its further keys follow from its `type`.',
  z.looseObject({ ...mark, type: text, weight: z.literal([1, 2, 3]), nth: count }),
);
const remarks = trusted<ShowView['remarks']>(z.array(remark));
const reasons = trusted<NonNullable<ShowView['outlook']>['reasons']>(z.array(z.looseObject({})));

export const showView = exactly<ShowView>()(
  'ShowView',
  'A match’s chances, commentary and guesses.',
  z.object({
    match: text,
    outlook: z.object({ chance, reasons }).optional(),
    curve,
    remarks,
    guesses: noted('How many chose each side.', z.tuple([count, count])),
    guess: z.literal([0, 1]).optional(),
  }),
);

export const showNews = exactly<ShowNews>()(
  'ShowNews',
  'Append `curve` and `remarks`, and lay `patch` on the rest.',
  z.object({
    match: text,
    curve: curve.optional(),
    remarks: remarks.optional(),
    patch: patch.optional(),
    cheers: z.partialRecord(z.enum(CHEERS), count).optional(),
  }),
);

export const onAir = exactly<OnAir>()(
  'OnAir',
  'What a channel shows. It is empty between two matches.',
  z.object({ match: text.optional(), mode: mode.optional(), exhibition: flag }),
);

export const tvGuide = exactly<TvGuide>()(
  'TvGuide',
  'What the main channel shows.',
  onAir.extend({ row: lobbyRow.optional(), chance: chance.optional() }),
);
