import { capitalised, gameOf, MINUTE, MODES, type Mode } from '@lairlands/core';
import { z } from 'zod';
import { rivalSchema } from '../friends/schemas.ts';
import { MODE_SCHEMAS } from '../modes.ts';
import { commandSchema, newMatchEnvelope } from '../schemas.ts';
import { newTournamentSchema } from '../tournaments/schemas.ts';
import { ARRIVALS, MOST_SWISS_ROUNDS, TOURNAMENT_PLAYERS, TOURNAMENT_WAITS } from '../tournaments/terms.ts';
import { NOTES, named } from './names.ts';

// The server reads these in two steps, the second by the mode that the first has found. Here the steps are joined.

for (const mode of MODES) {
  const [title, { options, order }] = [capitalised(mode), MODE_SCHEMAS[mode]];
  named(`${title}Options`, `What a new ${title} can be given.`, options);
  named(`${title}Order`, `An order in a ${title}, under any ruleset. \`legal\` lists those open now.`, order);
  named(`${title}Command`, `A command in a ${title}.`, commandSchema(mode));
}

// The server checks these with refinements, which have no JSON Schema.
const { capacity, rounds, arrival, startsInMinutes } = newTournamentSchema.shape;
NOTES.add(capacity, { type: 'integer', minimum: TOURNAMENT_PLAYERS.least, maximum: TOURNAMENT_PLAYERS.most })
  .add(rounds, { type: 'integer', minimum: 1, maximum: MOST_SWISS_ROUNDS })
  .add(arrival, { type: 'integer', enum: [...ARRIVALS.choices] })
  .add(startsInMinutes, { type: 'integer', minimum: 1, maximum: TOURNAMENT_WAITS.start / MINUTE });

const { rules, clock } = newMatchEnvelope.shape;
NOTES.add(rules, { description: 'A ruleset. None means 1. Once it is given, unknown keys are refused.' });
NOTES.add(clock, { description: 'Seconds a turn: one of the ruleset’s `clock.choices`.' });

const FOR_TWO = MODES.filter((mode) => gameOf({ mode }).seats > 1);
const terms = newMatchEnvelope.omit({ after: true, bots: true });

function byMode(modes: readonly Mode[], request: z.ZodObject): z.ZodType {
  return z.xor(
    modes.map((mode) =>
      request.extend({ mode: z.literal(mode), options: MODE_SCHEMAS[mode].options.optional() }),
    ),
  );
}

export const command = named('Command', 'A command in the match’s mode.', z.union(MODES.map(commandSchema)));

export const newMatch = named(
  'NewMatch',
  'The creator has seat 0, and `bots` take the last seats.',
  byMode(MODES, newMatchEnvelope),
);

export const newChallenge = named(
  'NewChallenge',
  'A new match whose second seat is for the account with this `handle`.',
  byMode(FOR_TWO, terms.extend(rivalSchema.shape)),
);

export const newTournament = named(
  'NewTournament',
  'A tournament, with the terms of its matches.',
  byMode(FOR_TWO, newTournamentSchema.extend(terms.shape)),
);
