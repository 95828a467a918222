import type { AccountMark, Seat } from '@lairlands/core';
import type { ChatSetting, ReportReason } from './terms.ts';

/** Points at a person without their id: by a handle, a seat, a chat line's number, or a tournament that they organise. */
export type Whom = Readonly<
  | { handle: string }
  | { match: string; seat: Seat }
  | { match: string; line: number }
  | { tournament: string }
>;

/** A moderator can also point at whoever a report accuses, or an entry of the audit log names. */
export type Suspect = Whom | Readonly<{ report: string } | { entry: number }>;

export interface Sanction {
  readonly reason: string;
  /** Milliseconds since 1970. Left out, it is for good. */
  readonly until?: number;
}

/** How a guest stands with the moderators. */
export interface Conduct {
  readonly moderator?: true;
  readonly silenced?: Sanction;
  readonly banned?: Sanction;
}

/** The part of a greeting that is about keeping it civil. */
export interface CivilGreeting extends Conduct {
  /** A moderator gave the guest their name, for this reason, and they have not yet acknowledged it. */
  readonly renamed?: { readonly reason: string };
  /** Left out, it is on. */
  readonly chat?: Exclude<ChatSetting, 'on'>;
}

export interface BlockedPlayer {
  /** What lifts the block. It means nothing to any other guest. */
  readonly block: string;
  readonly name: string;
  readonly account?: AccountMark;
}

export interface NewReport {
  readonly whom: Whom;
  readonly reason: ReportReason;
  readonly note?: string;
}

/** A person as a moderator sees them, under the name that they have today. */
export interface Person extends Conduct {
  readonly name: string;
  readonly account?: AccountMark;
}

export interface ReportedLine {
  readonly number: number;
  readonly name: string;
  /** As it was when the report was made. */
  readonly text: string;
  readonly byAccused: boolean;
  readonly removed: boolean;
}

export interface OpenReport {
  readonly report: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly reason: ReportReason;
  readonly note: string;
  readonly reporter: string;
  readonly accused: Person;
  /** The names that the accused went by there, their hero's included, or a tournament's title. */
  readonly quotes: readonly string[];
  readonly match?: string;
  readonly line?: number;
  readonly tournament?: string;
  readonly chat: readonly ReportedLine[];
}

export type ModeratorAct = Readonly<
  | { type: 'dismiss'; report: string }
  | ({ reason: string } & (
      | { type: 'removeLine'; match: string; line: number }
      // With no `name`, the server makes one up.
      | { type: 'rename'; whom: Suspect; name?: string }
      // With no `minutes`, it is for good.
      | { type: 'silence'; whom: Suspect; minutes?: number }
      // `network` also keeps new guests from their address out, for a while.
      | { type: 'ban'; whom: Suspect; minutes?: number; network?: boolean }
      | { type: 'unsilence' | 'unban'; whom: Suspect }
      | { type: 'retitle'; tournament: string; title: string }
      | { type: 'hide'; tournament: string }
    ))
>;

export type OperatorAct = 'addModerator' | 'removeModerator' | 'resetPassword';

export interface AuditEntry {
  readonly entry: number;
  /** Milliseconds since 1970, as is `until`. */
  readonly at: number;
  /** A moderator's handle. Left out, it was the operator's command. */
  readonly by?: string;
  readonly act: ModeratorAct['type'] | OperatorAct;
  readonly whom: Person;
  readonly reason: string;
  /** What was taken away: a line, a name or a title. */
  readonly was?: string;
  readonly until?: number;
  readonly network?: true;
}

/** Somebody who is silenced or banned, with an entry of the audit log that points at them. */
export interface Sanctioned extends Person {
  readonly entry: number;
}
