export interface Findings {
  /** Commands, lines of chat, new matches and renames that were answered as done. */
  answered: number;
  /** Views that tables showed along the way. */
  shown: number;
  /** What was answered, and is not in the store. */
  lost: number;
  /** Ids, places and lines that the store has more than once. */
  doubled: number;
  /** Viewers who at any time were shown a view, an event or a line that the store does not account for. */
  misled: number;
  /** Viewers who ended on another match than the store's, and commands that were refused and yet took effect. */
  diverged: number;
  /** Matches and tournaments. */
  unfinished: number;
  /** Rated matches that were played to a result. */
  rated: number;
  /** Results that moved no rating, and moves and ratings that do not follow from the results. */
  misrated: number;
  /** Matches that were audited from their packs. */
  packed: number;
  tournaments: number;
  boards: number;
  /** Matches of a tournament that are not on exactly one board, and boards that are not what their matches make them. */
  misplayed: number;
}

export const NO_FINDINGS: Readonly<Findings> = {
  answered: 0,
  shown: 0,
  lost: 0,
  doubled: 0,
  misled: 0,
  diverged: 0,
  unfinished: 0,
  rated: 0,
  misrated: 0,
  packed: 0,
  tournaments: 0,
  boards: 0,
  misplayed: 0,
};
