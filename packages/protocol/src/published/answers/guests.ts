import { z } from 'zod';
import { count } from '../../file/fieldSchemas.ts';
import type { ChallengeLists, FriendLists } from '../../friends/messages.ts';
import type { DeviceLink, Greeting } from '../../messages.ts';
import { CHAT_SETTINGS } from '../../moderation/terms.ts';
import type { Notice } from '../../notices.ts';
import { exactly, named, noted } from '../names.ts';
import { account, date, flag, mode, text } from '../parts.ts';
import { options } from '../views.ts';

const sanction = named(
  'Sanction',
  'Without `until`, it is for good.',
  z.object({ reason: text, until: date.optional() }),
);

export const greeting = exactly<Greeting>()(
  'Greeting',
  'Who the caller is.',
  z.object({
    name: text,
    token: noted('Only for a program that asked with `bearer`.', text).optional(),
    account,
    moderator: flag,
    silenced: sanction.optional(),
    banned: sanction.optional(),
    renamed: noted('A moderator chose the name.', z.object({ reason: text })).optional(),
    chat: noted('Left out, it is on.', z.enum(CHAT_SETTINGS).exclude(['on'])).optional(),
  }),
);

export const deviceLink = exactly<DeviceLink>()(
  'DeviceLink',
  'A secret that is good for one use, within so many minutes.',
  z.object({ secret: text, minutes: z.number() }),
);

const rivalry = z.object({ match: text, mode, rival: noted('The other player.', text) });
const challenged = rivalry.extend({ rivalIsBot: flag });
const challenge = named(
  'Challenge',
  'An open match whose second seat only one account can take. To accept it, send `join`.',
  challenged.extend({ rules: count, options, clock: count, listed: z.boolean(), rated: flag }),
);

export const challengeLists = exactly<ChallengeLists>()(
  'ChallengeLists',
  'Each is newest first.',
  z.object({ received: z.array(challenge), sent: z.array(challenge), declined: z.array(challenged) }),
);

export const friendLists = exactly<FriendLists>()(
  'FriendLists',
  'Whom the account follows, and its newest followers whom it does not.',
  z.object({
    following: z.array(
      z.object({
        handle: text,
        bot: flag,
        followsYou: z.boolean(),
        online: z.boolean(),
        playing: z.object({ mode, match: text.optional() }).optional(),
      }),
    ),
    followers: z.array(text),
  }),
);

export const notice = exactly<Notice>()(
  'Notice',
  'Something that a player should hear of at once. `turn` comes only as a push.',
  z.discriminatedUnion('type', [
    rivalry.extend({ type: z.literal('turn') }),
    rivalry.extend({ type: z.enum(['challenge', 'declined']) }),
    rivalry.extend({ type: z.literal('round'), tournament: text, title: text, round: count }),
  ]),
);
