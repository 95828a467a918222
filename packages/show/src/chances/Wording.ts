/** A reason as the side that it favours would tell it. */
export interface Telling {
  /** The favoured player, or the one who delves. */
  readonly name: string;
  readonly rival: string;
  readonly isGood: boolean;
  /** The figures are those of the turn's start, and the turn is under way. */
  readonly isDated: boolean;
  /** In each pair, the favoured side's comes first. */
  readonly amounts: readonly number[];
}

export interface Wording {
  /** At most two words. */
  readonly label: string;
  sentence(telling: Telling): string;
}
