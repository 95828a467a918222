import type { EndReason, Mode, Verdict } from '@lairlands/core';
import type { ChatRoom } from '@lairlands/protocol';
import type { Kysely } from 'kysely';
import type { AccountTables } from './accounts/AccountTables.ts';
import type { DelveTables } from './delves/DelveTables.ts';
import type { FriendTables } from './friends/FriendTables.ts';
import type { ModerationTables } from './moderation/ModerationTables.ts';
import type { PrivacyTables } from './privacy/PrivacyTables.ts';
import type { RatingTables } from './ratings/RatingTables.ts';
import type { ShowTables } from './shows/ShowTables.ts';
import type { TournamentTables } from './tournaments/TournamentTables.ts';

/** A time is in milliseconds. Those of steps, deadlines and presence are uptime, and the rest are the clock's. */
export interface Tables
  extends AccountTables,
    FriendTables,
    RatingTables,
    DelveTables,
    TournamentTables,
    ModerationTables,
    ShowTables,
    PrivacyTables {
  guests: { id: string; name: string; created_at: number };
  /** An account's are its sessions. The first release noted no device and no times. */
  tokens: {
    hash: string;
    guest_id: string;
    device: string | null;
    created_at: number | null;
    seen_at: number | null;
  };
  device_links: { guest_id: string; hash: string; expires_at: number };
  /** Matches go on naming a guest who has been merged into another. */
  merged_guests: { id: string; into_id: string };
  /** The log. `command`, `events`, `patch` and `snapshot` hold JSON. */
  steps: {
    match_id: string;
    number: number;
    at: number;
    seat: number;
    command_id: string;
    command: string;
    events: string;
    patch: string;
    snapshot: string | null;
  };
  /** A finished match's steps up to `last`, which have left `steps`. The latest step is never among them. */
  packs: { match_id: string; last: number; ended_at: number; log: Uint8Array };
  /** An index of the log, as of `step`. */
  matches: {
    id: string;
    mode: Mode;
    rules: number;
    listed: 0 | 1;
    bots: number;
    /** Made by quick match. */
    paired: 0 | 1;
    status: 'open' | 'underWay' | 'over';
    step: number;
    created_at: number;
    /** Never later than the server must next act. */
    due_at: number | null;
    /** Who created it and from where, until it ends. */
    host_id: string | null;
    address: string | null;
    /** For a finished match that waits to be packed. A claim changes it, and so does a rewriting of its log. */
    unpacked_since: number | null;
  };
  seats: {
    guest_id: string;
    match_id: string;
    seat: number;
    mode: Mode;
    ended_at: number | null;
    /** These are for a finished match that counts in the guest's record. */
    verdict: Verdict | null;
    reason: EndReason | null;
    hero: string | null;
    foe: string | null;
    rival: string | null;
  };
  /** Running totals of `seats`, so that a record costs the same however many matches it has. */
  tallies: { guest_id: string; mode: Mode; hero: string; foe: string; verdict: Verdict; matches: number };
  streaks: { guest_id: string; mode: Mode; wins: number; best: number; ended_at: number };
  /** Quick matches that a guest called off on a rival. */
  aborts: { guest_id: string; match_id: string; at: number };
  /** A line that a moderator removed keeps its number, and has no text. */
  chat: {
    match_id: string;
    number: number;
    line_id: string;
    room: ChatRoom;
    name: string;
    text: string;
    at: number;
  };
  /** At most one guest waits in each place, for the match that will have this id. `mode` is like `duel` or `duel@2`. */
  seekers: { mode: string; guest_id: string; name: string; match_id: string; expires_at: number };
  uptime: { id: 1; alive_at: number; downtime: number };
  nodes: { id: string; alive_at: number };
  presence: { topic: string; node_id: string; sockets: number; changed_at: number };
}

export type Database = Kysely<Tables>;
