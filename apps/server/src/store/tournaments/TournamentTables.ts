/** In the order in which lists show them. */
export const STAGES = { open: 0, underWay: 1, over: 2, cancelled: 3 } as const;

export interface TournamentTables {
  /** `state` is the one truth, in JSON. The other columns and both other tables follow from it. */
  tournaments: {
    id: string;
    organiser_id: string;
    listed: 0 | 1;
    stage: (typeof STAGES)[keyof typeof STAGES];
    created_at: number;
    version: number;
    /** When it starts or lapses. */
    clock_due_at: number | null;
    /** When its next round begins. */
    uptime_due_at: number | null;
    summary: string;
    state: string;
  };
  /** `playing` while they may have more to play. */
  tournament_entrants: { tournament_id: string; guest_id: string; playing: 0 | 1 };
  /** The matches that must exist and have not been seen to end. Those that are `closing` must be ended. */
  tournament_matches: { tournament_id: string; match_id: string; closing: 0 | 1 };
}
