import type { Standing } from '@lairlands/core';
import { z } from 'zod';
import { count } from '../../file/fieldSchemas.ts';
import type { GuestRecord, Lobby, LobbyRow, Page, PastMatch } from '../../lobby.ts';
import { exactly, named, noted } from '../names.ts';
import { date, endReason, flag, mode, pageOf, phase, seat, streak, text, verdict } from '../parts.ts';

export const madeMatch = named('MadeMatch', 'The code of a match, to `watch`.', z.object({ match: text }));

const standing = exactly<Standing>()(
  'Standing',
  'How a match stands. A monster has no seat.',
  z.object({
    round: count,
    contenders: z.array(
      z.object({
        seat: seat.optional(),
        name: text,
        kind: text,
        title: text.optional(),
        score: z.number().optional(),
      }),
    ),
  }),
);

export const lobbyRow = exactly<LobbyRow>()(
  'LobbyRow',
  'An unfinished match.',
  z.object({
    match: text,
    mode,
    rules: count,
    phase,
    clock: count,
    players: z.array(text),
    bots: noted('The seats of built-in players and bot accounts.', z.array(seat)),
    accounts: noted('The seats whose names are handles.', z.array(seat)).optional(),
    rated: flag,
    tournament: text.optional(),
    standing: standing.optional(),
    watching: count,
    away: z.array(seat),
    seat: noted('In the guest’s own matches, the seat to go back to.', seat).optional(),
    yourTurn: z.boolean().optional(),
    msLeft: noted('How long it will wait for the guest.', z.number()).optional(),
    bothSeats: flag,
  }),
);

const rows = named('LobbyPage', 'A page, counted from 0.', pageOf(lobbyRow));

export const lobby = exactly<Lobby>()(
  'Lobby',
  'The guest’s own matches, public ones with a free seat, and public ones under way.',
  z.object({ mine: rows, open: rows, live: rows }),
);

export const pastMatches = exactly<Page<PastMatch>>()(
  'PastMatches',
  'A page of finished matches, counted from 0.',
  pageOf(
    z.object({
      match: text,
      mode,
      seat,
      verdict,
      hero: text,
      foe: text,
      rival: text.optional(),
      rivalIsBot: flag,
      reason: endReason,
      endedAt: date,
    }),
  ),
);

export const guestRecord = exactly<GuestRecord>()(
  'GuestRecord',
  'Results by hero and foe, and wins in a row by mode.',
  z.object({
    tallies: z.array(
      z.object({ mode, hero: text, foe: text, won: count, lost: count, drawn: count, fled: count }),
    ),
    streaks: z.partialRecord(mode, streak),
  }),
);
