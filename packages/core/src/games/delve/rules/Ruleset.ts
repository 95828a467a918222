import type { Hardship } from '../../../fight/Fight.ts';
import type { FightRules } from '../../../fight/FightRules.ts';
import type { FoeKind, Relic } from '../../../fight/kinds.ts';
import type { Ruleset } from '../../Ruleset.ts';
import type { Bargain, RoomKind } from '../Run.ts';

type Band = readonly FoeKind[];

export interface Floor {
  readonly id: 'warrens' | 'crypt' | 'forge';
  readonly title: string;
  /** The bands of its first rooms, its other fights, and the hard fights that guard a relic. */
  readonly opening: readonly Band[];
  readonly bands: readonly Band[];
  readonly hard: readonly Band[];
  readonly boss: Band;
}

export interface Depth extends Hardship {
  readonly title: string;
  /** The share of full HP that resting at a camp gives. */
  readonly rest: number;
}

/** One side of a bargain. A number below 0 is a loss. */
export type Term = Readonly<
  | { type: 'hp' | 'maxHP' | 'gold'; amount: number }
  | { type: 'fullHP' | 'sharpenBasics' | 'sharpenTechniques' | 'loseOldestRelic' }
  /** With none named, the shrine shows the one that it holds. */
  | { type: 'relic'; relic?: Relic }
>;

export interface BargainCard {
  readonly title: string;
  readonly give: readonly Term[];
  readonly get: readonly Term[];
}

export interface DelveRules extends Ruleset {
  readonly fight: FightRules;
  readonly floors: readonly Floor[];
  /** For each row of a floor but the boss's, the sets of rooms that it may have, side by side in any order. */
  readonly rows: readonly (readonly (readonly RoomKind[])[])[];
  /** From depth 1 down. */
  readonly depths: readonly Depth[];
  readonly usualDepth: number;
  readonly bargains: Readonly<Record<Bargain, BargainCard>>;
  readonly mostTechniques: number;
  /** How many there are to choose from after a fight. */
  readonly offers: Readonly<{ techniques: number; hardRelics: number; bossRelics: number }>;
  readonly gold: Readonly<{ start: number; fight: number; hard: number; boss: number }>;
  readonly trader: Readonly<{
    techniques: number;
    relics: number;
    healing: number;
    prices: Readonly<Record<'technique' | 'relic' | 'heal' | 'sharpen', number>>;
  }>;
  /** On the way down, full HP grows, and then this share of the missing HP comes back. */
  readonly stairs: Readonly<{ maxHP: number; rest: number }>;
  readonly score: Readonly<{ room: number; hard: number; win: number }>;
  readonly undosPerFight: number;
}
