import { z } from 'zod';
import { count } from '../../file/fieldSchemas.ts';
import type { Leaderboard, MatchRatings, Profile } from '../../ratings/messages.ts';
import { RATED_MODES } from '../../ratings/ratedModes.ts';
import { exactly, named, noted } from '../names.ts';
import { account, date, flag, seat, text, verdict } from '../parts.ts';

export const ratedMode = named('RatedMode', 'A mode whose newest ruleset is rated.', z.enum(RATED_MODES));
const skill = z.object({ rating: z.number(), deviation: z.number() });
const score = z.object({ won: count, lost: count, drawn: count });
const kindScores = named('KindScores', 'The most played first.', z.array(score.extend({ kind: text })));

const rating = named(
  'Rating',
  'A Glicko-2 rating.',
  skill.extend({
    matches: count,
    provisional: noted('Too unsure for a leaderboard.', z.boolean()),
    toGo: noted('About how many more matches would settle it.', count).optional(),
  }),
);
export const ranked = named(
  'RankedRating',
  'With its place, if it has one.',
  rating.extend({ rank: count.optional() }),
);

const publicMatch = named(
  'PublicMatch',
  'A finished, listed match of a player.',
  z.object({
    match: text,
    mode: ratedMode,
    seat,
    verdict,
    hero: text,
    rival: z.object({ name: text, account, bot: flag }),
    endedAt: date,
    rated: z.object({ before: z.number(), after: z.number() }).optional(),
  }),
);

export const profile = exactly<Profile>()(
  'Profile',
  'What anyone may know of an account.',
  z.object({
    handle: text,
    owner: noted('Only for a bot: its owner’s handle.', text).optional(),
    own: flag,
    ratings: z.record(ratedMode, ranked),
    records: z.record(
      ratedMode,
      z.object({
        history: z.array(skill.extend({ at: date })),
        heroes: kindScores,
        factions: kindScores,
        yourScore: noted('The asker’s against this player.', score).optional(),
      }),
    ),
    recent: z.array(publicMatch),
  }),
);

export const leader = z.object({
  rank: count,
  handle: text,
  rating: z.number(),
  matches: count,
  hero: text,
  own: flag,
});

export const leaderboard = exactly<Leaderboard>()(
  'Leaderboard',
  'The best first. `own` is the asker’s.',
  z.object({
    entries: z.array(leader),
    total: count,
    own: ranked.optional(),
  }),
);

export const matchRatings = exactly<MatchRatings>()(
  'MatchRatings',
  'What a rated match does to its players’ ratings.',
  z.object({ seats: z.array(z.object({ seat, before: rating, after: rating.optional() })) }),
);
