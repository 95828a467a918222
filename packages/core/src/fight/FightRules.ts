import type { HeroKind } from '../battle/roster.ts';
import type { Effect } from './Effect.ts';
import type { FoeKind, Relic, Technique } from './kinds.ts';

export interface ActionCard {
  readonly title: string;
  /** The faces that it takes. */
  readonly faces: readonly number[];
  /** How many rounds it sits out after one in which it is used. */
  readonly recovery?: number;
  /** It can be used once in a fight. All that heals is, so that drawing a fight out never pays. */
  readonly once?: true;
  readonly effects: readonly Effect[];
  /** What sharpening changes, besides the amounts that say so. */
  readonly sharpened?: Partial<Pick<ActionCard, 'faces' | 'recovery' | 'effects'>>;
}

export interface TechniqueCard extends ActionCard {
  /** Left out, any hero can learn it. */
  readonly hero?: HeroKind;
}

export interface HeroCard {
  readonly hp: number;
  readonly dice: number;
  readonly attack: ActionCard;
  readonly guard: ActionCard;
  readonly skill: ActionCard;
}

export interface Intent {
  readonly title: string;
  readonly effects: readonly Effect[];
}

/** The one thing about a monster that changes the right play. */
export type Trick = Readonly<
  | { type: 'mends' | 'venom' | 'zeal' | 'lurks' | 'armoured' | 'vengeful'; amount: number }
  | { type: 'staggers'; intent: string; amount: number }
  | { type: 'bursts'; effects: readonly Effect[] }
  | { type: 'wrath'; pattern: readonly Intent[] }
  | { type: 'court' | 'drains' | 'phases' | 'seals' | 'evasive' }
>;

export interface FoeCard {
  readonly title: string;
  readonly names: readonly string[];
  readonly hp: number;
  /** A boss is made Weak by what would stun another. */
  readonly boss?: true;
  /** One a round, over and over. */
  readonly pattern: readonly Intent[];
  readonly trick: Trick & { readonly title: string };
}

export type Trigger =
  'fightBegins' | 'roundBegins' | 'pair' | 'stair' | 'six' | 'attack' | 'kill' | 'blocked' | 'bled';

/** The rule that a relic changes. */
export type Power = Readonly<
  | { type: 'trigger'; when: Trigger; effects: readonly Effect[] }
  | { type: 'countsAs'; action: 'attack' | 'guard'; faces: readonly number[]; as: number }
  | { type: 'revives'; hp: number }
  | { type: 'quickens' | 'widens' | 'keepsDie' | 'keepsGuard' | 'spills' | 'campsTwice' | 'learnsSharp' }
>;

export interface RelicCard {
  readonly title: string;
  readonly power: Power;
}

/** The part of a ruleset that a fight with the dice first is played by. */
export interface FightRules {
  readonly heroes: Readonly<Record<HeroKind, HeroCard>>;
  readonly techniques: Readonly<Record<Technique, TechniqueCard>>;
  readonly relics: Readonly<Record<Relic, RelicCard>>;
  readonly foes: Readonly<Record<FoeKind, FoeCard>>;
  readonly mostFoes: number;
  /** The share by which monsters' blows grow in each round of their rage. */
  readonly rage: number;
  /** A hero who has not won by its end is lost. Guard that is kept can outgrow rage for hundreds of rounds. */
  readonly lastRound: number;
  /** The HP that a round must cost for the hero to have `bled`. */
  readonly bleeding: number;
}
