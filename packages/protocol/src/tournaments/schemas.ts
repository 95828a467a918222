import { gameOf, MINUTE } from '@lairlands/core';
import { z } from 'zod';
import { type Answer, fail } from '../refusals.ts';
import { code, page, parse, parseNewMatch } from '../schemas.ts';
import { whyNotTitle } from '../text.ts';
import { textSchema } from '../textSchemas.ts';
import type { TournamentCommand, TournamentTerms } from './messages.ts';
import {
  ARRIVALS,
  MOST_SWISS_ROUNDS,
  TOURNAMENT_FORMATS,
  TOURNAMENT_PLAYERS,
  TOURNAMENT_WAITS,
} from './terms.ts';

const index = z.int().nonnegative();

export const tournamentSchema = z.object({ tournament: code });
export const tournamentListsSchema = z.object({ mine: page, listed: page });

export const tournamentCommandSchema: z.ZodType<TournamentCommand> = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['join', 'withdraw', 'start', 'cancel']) }),
  z.object({ type: z.literal('remove'), entrant: index }),
  // Strict, since a misspelt `winner` would make it a draw.
  z.strictObject({ type: z.literal('correct'), round: index, board: index, winner: index.optional() }),
]);

function between(least: number, most: number, sentence: string): z.ZodNumber {
  return z.number().refine((value) => Number.isInteger(value) && value >= least && value <= most, sentence);
}

const { least, most } = TOURNAMENT_PLAYERS;
const MOST_MINUTES = TOURNAMENT_WAITS.start / MINUTE;
/** Read as those of a new match are. */
const ofMatch = z.unknown().optional();

export const newTournamentSchema = z.strictObject({
  title: textSchema(whyNotTitle),
  format: z.enum(TOURNAMENT_FORMATS),
  capacity: between(least, most, `A tournament has room for ${least} to ${most} players.`).default(most),
  rounds: between(1, MOST_SWISS_ROUNDS, `A Swiss has 1 to ${MOST_SWISS_ROUNDS} rounds.`).optional(),
  arrival: z
    .number()
    .refine(
      (seconds) => ARRIVALS.choices.some((choice) => choice === seconds),
      `The time to come to a match is one of these seconds: ${ARRIVALS.choices.join(', ')}.`,
    )
    .default(ARRIVALS.usual),
  startsInMinutes: between(
    1,
    MOST_MINUTES,
    `A tournament starts in 1 to ${MOST_MINUTES} whole minutes.`,
  ).optional(),
  bots: z.boolean().default(false),
  mode: ofMatch,
  rules: ofMatch,
  options: ofMatch,
  clock: ofMatch,
  rated: ofMatch,
  listed: ofMatch,
});

export function parseNewTournament(message: unknown): Answer<{ value: TournamentTerms }> {
  const own = parse(newTournamentSchema, message);
  if (!own.ok) return own;
  const { title, format, capacity, rounds, arrival, startsInMinutes, bots, ...rest } = own.value;
  const match = parseNewMatch(rest);
  if (!match.ok) return match;
  const game = gameOf(match.value);
  const { mode, options, listed, rules = 1, clock = game.clock.usual, rated = false } = match.value;
  if (game.seats !== 2)
    return fail('badMessage', `A tournament needs a game for two players, which a ${mode} is not.`);
  if (rounds !== undefined && format !== 'swiss')
    return fail('badMessage', 'Only a Swiss can be given a number of rounds.');
  if (bots && rated) return fail('notRatable', 'A tournament that allows bots cannot be rated.');
  return {
    ok: true,
    value: {
      title,
      format,
      capacity,
      rounds,
      arrival,
      startsInMinutes,
      mode,
      rules,
      options,
      clock,
      rated,
      bots,
      listed,
    },
  };
}
