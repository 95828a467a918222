import { FILE_FORMAT, FILE_VERSION, type MatchFile, type Past } from '@lairlands/core/replay';
import { z } from 'zod';
import { count } from '../file/fieldSchemas.ts';
import { matchSchemas } from '../file/stateSchemas.ts';
import { exactly, named, noted, trusted } from './names.ts';
import { account, botLevel, patch, seat, text } from './parts.ts';
import { command } from './requests.ts';
import { event, GAMES, pick, view } from './views.ts';

const players = z.array(
  named(
    'Seated',
    'A player in a file, whose `guest` is only their seat.',
    z.looseObject({ guest: text, name: text, account, bot: botLevel.optional() }),
  ),
);

const opening = named(
  'Opening',
  'A match as it was created, with its seed. It has further keys, which the rules keep for themselves.',
  z.xor(
    GAMES.map(({ mode, rules, options }) =>
      z.looseObject({ ...matchSchemas(mode, rules, options), players }),
    ),
  ),
);

const serversCommand = named(
  'ServersCommand',
  'A command that only the server gives. A bot’s pick has no nonce.',
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('pick'), pick }),
    z.object({ type: z.literal('rename'), name: text, account }),
    z.object({ type: z.enum(['timeOut', 'callOff']) }),
  ]),
);

const told = z.intersection(event, z.object({ only: noted('The one seat that saw it.', seat).optional() }));

export const matchFile = exactly<MatchFile>()(
  'MatchFile',
  'A finished match. Each step’s patch, laid on the opening in turn, gives the whole match after that step.',
  z.object({
    format: z.literal(FILE_FORMAT),
    version: z.literal([FILE_VERSION, 2]),
    match: text,
    opening: trusted<MatchFile['opening']>(opening),
    steps: z.array(
      z.object({
        at: count,
        seat,
        command: trusted<MatchFile['steps'][number]['command']>(z.union([command, serversCommand])),
        events: trusted<MatchFile['steps'][number]['events']>(z.array(told)),
        patch,
      }),
    ),
  }),
);

export const past = exactly<Past>()(
  'Past',
  'All that a spectator who had been there from the opening would have been sent.',
  z.object({ view, updates: z.array(z.object({ events: z.array(event), patch })) }),
);
