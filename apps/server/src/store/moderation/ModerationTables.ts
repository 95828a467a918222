import type { AuditEntry, ReportReason } from '@lairlands/protocol';

/** A `rename` lasts until the guest has been told of it. */
export type SanctionKind = 'silence' | 'ban' | 'rename';

/** Their ids are never those of merged guests. */
export interface ModerationTables {
  moderators: { guest_id: string };
  /** Until `network_until`, each address that a banned guest is seen at is barred. */
  sanctions: { guest_id: string; kind: SanctionKind; reason: string; until: number; network_until: number };
  /** No new guest may come from these. */
  barred_addresses: { address: string; guest_id: string; until: number };
  /** `evidence` holds JSON. A closed report keeps none, and stays so that it is not made again. */
  reports: {
    id: string;
    at: number;
    open: 0 | 1;
    reporter_id: string;
    accused_id: string;
    reason: ReportReason;
    note: string;
    evidence: string;
  };
  /** Numbered in the order of their commits. With no `moderator_id`, the operator did it. */
  audit_log: {
    number: number;
    at: number;
    moderator_id: string | null;
    act: AuditEntry['act'];
    guest_id: string;
    reason: string;
    was: string | null;
    match_id: string | null;
    until: number | null;
    network: 0 | 1;
  };
}
