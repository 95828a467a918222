import {
  capitalised,
  type MatchEvent,
  type MatchView,
  MODES,
  type Mode,
  type Modes,
  type PlayerView,
  RULESETS,
} from '@lairlands/core';
import { z } from 'zod';
import { count } from '../file/fieldSchemas.ts';
import { MODE_SCHEMAS } from '../modes.ts';
import { type PublishedGame, publishedGame } from './games.ts';
import { alias, exactly, named, noted, trusted } from './names.ts';
import { account, botLevel, flag, outcome, phase, seat, text } from './parts.ts';

export const GAMES = MODES.flatMap((mode) =>
  RULESETS[mode].map(({ version }) => publishedGame(mode, version)),
);

function ofAnyMode<Part extends 'options' | 'order'>(part: Part): z.ZodType<Modes[Mode][Part]> {
  return trusted(z.union(MODES.map((mode) => MODE_SCHEMAS[mode][part])));
}

export const options = named('Options', 'The options of the match’s mode.', ofAnyMode('options'));
export const order = named('Order', 'An order in the match’s mode.', ofAnyMode('order'));

const picks = MODES.map((mode) =>
  alias(`${capitalised(mode)}Pick`, 'What a player chooses before the start.', MODE_SCHEMAS[mode].pick),
);
export const pick = trusted<Modes[Mode]['pick']>(
  named('Pick', 'A pick in the match’s mode.', z.union(picks)),
);

const player = exactly<PlayerView>()(
  'Player',
  'Whoever holds a seat.',
  z.object({
    name: text,
    account,
    bot: botLevel.optional(),
    ready: noted('They have picked.', z.boolean()),
    pick: noted('Only one’s own until all have picked.', pick).optional(),
    nonce: text.optional(),
    offeredRematch: flag,
    withdrewRematch: flag,
    timeouts: noted('How many turns in a row the clock has ended.', count).optional(),
    reserve: noted(
      'The milliseconds left of the clock’s reserve, once some are used.',
      z.number(),
    ).optional(),
  }),
);

const table = exactly<Omit<MatchView, 'mode' | 'rules' | 'options' | 'game' | 'from'>>()(
  'TableView',
  'The part of a view that is the same in every mode.',
  z.object({
    phase,
    listed: z.boolean(),
    clock: noted('Seconds a turn, or 0 for no clock.', count),
    starter: seat.optional(),
    rated: flag,
    tournament: z.object({ id: text, arrival: count }).optional(),
    commitment: noted('The SHA-256 of the seed.', text),
    seed: noted('Revealed at the end.', text).optional(),
    players: noted('By seat.', z.array(player)),
    place: noted(
      'Present exactly on the viewer’s turn. Send it back with the order.',
      z.object({ turn: count, order: count }),
    ).optional(),
    drawOffer: seat.optional(),
    deadline: noted('When the present wait ends, in the server’s time.', z.number()).optional(),
    mayCancel: flag,
    delayed: noted('Spectators are kept behind.', z.literal(true)).optional(),
    outcome: outcome.optional(),
    rematch: z.union([seat, z.literal('agreed')]).optional(),
    next: noted('The match that its players went on to.', text).optional(),
  }),
);

const origin = exactly<Omit<NonNullable<MatchView['from']>, 'position'>>()(
  'Origin',
  'Where a match began that plays on from a turn of another.',
  z.object({ turn: count, round: count, picks: z.array(pick) }),
);

function viewOf({
  title,
  mode,
  rules,
  game,
  options = MODE_SCHEMAS[mode].options,
}: PublishedGame): z.ZodType {
  const own = { mode: z.literal(mode), rules: z.literal(rules), options, from: origin.optional() };
  return named(
    `${title}View`,
    'All that one viewer may know of a match. It has a `game` once all have picked.',
    z.intersection(table, z.object({ ...own, game: game.optional() })),
  );
}

export const view = trusted<MatchView>(
  named('View', 'Its `mode` and `rules` say which it is.', z.xor(GAMES.map(viewOf))),
);

export const event = trusted<MatchEvent>(
  named('Event', 'An event of the match’s mode and ruleset.', z.union(GAMES.map((game) => game.event))),
);
