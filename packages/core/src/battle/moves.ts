export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface Blow {
  readonly type: 'blow';
  readonly chanceToHit: number;
  readonly damage: Range;
  /** A monster gets no heal roll after it. */
  readonly searing?: boolean;
  /** The share of the damage dealt that heals the striker, rounded down. */
  readonly drain?: number;
}

export type Effect =
  | Blow
  | { readonly type: 'mend'; readonly amount: Range }
  | { readonly type: 'extraTurn' }
  | { readonly type: 'caught' };

export interface SkillOutcome {
  readonly percent: number;
  readonly effects: readonly Effect[];
}

/** A move is data, so whatever weighs a battle reads the same rule as the battle itself. */
export interface Move {
  /** HP paid first. The user needs more than this. */
  readonly cost?: number;
  /** One of them happens. Their percents add up to 100. */
  readonly outcomes: readonly SkillOutcome[];
}

export interface Skill extends Move {
  readonly name: string;
  readonly summary: string;
}

export function plainBlow(stats: { chanceToHit: number; damage: Range }): Blow {
  return { type: 'blow', chanceToHit: stats.chanceToHit, damage: stats.damage };
}

export function always(...effects: Effect[]): SkillOutcome[] {
  return [{ percent: 100, effects }];
}

export function attackOf(stats: Parameters<typeof plainBlow>[0]): Move {
  return { outcomes: always(plainBlow(stats)) };
}

/** Whether a move does nothing but heal. */
export function mends({ outcomes }: Move): boolean {
  return outcomes.every(({ effects }) => effects.every(({ type }) => type === 'mend'));
}

/** Something that happened to or by `who`. `hp` is what is left to whoever's HP changed. */
export type Deed<Who> = { readonly who: Who } & (
  | { readonly type: 'skillUsed'; readonly skill: string }
  | { readonly type: 'paid'; readonly amount: number; readonly hp: number }
  | { readonly type: 'missed' }
  | { readonly type: 'blocked' }
  | { readonly type: 'wounded'; readonly amount: number; readonly hp: number }
  | { readonly type: 'healed'; readonly amount: number; readonly hp: number }
  | { readonly type: 'extraTurn' }
  | { readonly type: 'caught' }
);
