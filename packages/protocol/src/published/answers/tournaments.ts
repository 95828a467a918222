import { z } from 'zod';
import { count } from '../../file/fieldSchemas.ts';
import type {
  Board,
  Entrant,
  TableRow,
  TournamentLists,
  TournamentRow,
  TournamentView,
} from '../../tournaments/messages.ts';
import { TOURNAMENT_FORMATS } from '../../tournaments/terms.ts';
import { exactly, named, noted } from '../names.ts';
import { account, flag, mode, pageOf, text } from '../parts.ts';
import { options } from '../views.ts';

export const madeTournament = named(
  'MadeTournament',
  'The code of a tournament.',
  z.object({ tournament: text }),
);

const row = exactly<TournamentRow>()(
  'TournamentRow',
  'A tournament in a list.',
  z.object({
    tournament: text,
    title: text,
    format: z.enum(TOURNAMENT_FORMATS),
    mode,
    rated: z.boolean(),
    bots: noted('Bot accounts may join.', z.boolean()),
    phase: z.enum(['open', 'underWay', 'over', 'cancelled']),
    organiser: text,
    players: count,
    capacity: count,
    round: noted('From 1. Before the start, 0.', count),
    rounds: count,
    startsInMs: z.number().optional(),
    winner: text.optional(),
    winnerIsBot: flag,
  }),
);

export const tournamentLists = exactly<TournamentLists>()(
  'TournamentLists',
  'A page of the guest’s own tournaments, and one of public ones.',
  z.object({ mine: pageOf(row), listed: pageOf(row) }),
);

const entrant = exactly<Entrant>()(
  'Entrant',
  'A player, whom the tournament knows by `number`.',
  z.object({
    number: count,
    name: text,
    account,
    seed: count.optional(),
    left: z.enum(['withdrew', 'removed', 'absent']).optional(),
  }),
);

const board = exactly<Board>()(
  'Board',
  'Two places in a round. One is null for a bye, or until an earlier board fills it.',
  z.object({
    players: z.tuple([count.nullable(), count.nullable()]),
    matches: noted('Without a `result`, the last is under way.', z.array(text)),
    result: z
      .object({
        winner: count.optional(),
        how: z.enum(['won', 'drawn', 'bye', 'forfeit', 'tieBreak']),
        corrected: flag,
      })
      .optional(),
    correctable: flag,
  }),
);

const tableRow = exactly<TableRow>()(
  'TableRow',
  'How an entrant stands.',
  z.object({
    entrant: count,
    rank: count,
    points: z.number(),
    won: count,
    drawn: count,
    lost: count,
    tieBreaks: z.array(z.number()),
  }),
);

export const tournamentView = exactly<TournamentView>()(
  'TournamentView',
  'A whole tournament. `you.match` is the asker’s match that is under way.',
  row.extend({
    version: noted('Grows with each change.', count),
    rules: count,
    options,
    clock: count,
    listed: z.boolean(),
    arrival: noted('The seconds in which a player must come to a match and pick.', count),
    nextRoundInMs: z.number().optional(),
    entrants: z.array(entrant),
    boards: noted('By round.', z.array(z.array(board))),
    table: z.array(tableRow),
    you: z.object({ organiser: flag, entrant: count.optional(), match: text.optional() }),
  }),
);
