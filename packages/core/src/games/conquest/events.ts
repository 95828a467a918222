import type { BattleEvent } from '../../battle/battle.ts';
import type { MonsterKind } from '../../battle/roster.ts';
import type { FightEvent } from '../../fight/events.ts';
import type { Technique } from '../../fight/kinds.ts';
import type { Art, FEATS, TrialKind } from './kinds.ts';
import type { Coord } from './map/coords.ts';
import type { Side, Spoils, Trial, UnitKind, UnitState, WildKind } from './state.ts';

/** A unit as an event names it. It has no id, so the event reads the same to all who may see it. */
export interface Figure {
  readonly side: Side;
  readonly kind: UnitKind;
  readonly at: Coord;
}

export function figureOf({ side, kind, at }: UnitState): Figure {
  return { side, kind, at };
}

export type Feat = (typeof FEATS)[number];

export interface WildFigure {
  readonly kind: WildKind;
  readonly at: Coord;
}

/** `hp` is always what is left afterwards. */
export type ConquestEvent = Readonly<
  | { type: 'turnBegan'; side: Side; round: number }
  | { type: 'lairOpened'; at: Coord }
  | { type: 'cityTaken'; side: Side; at: Coord; name: string }
  | { type: 'shrineTaken'; side: Side; at: Coord }
  | { type: 'besieged'; side: Side; at: Coord; name: string; turnsLeft: number }
  | ({ type: 'earned'; side: Side } & Spoils)
  | ({ type: 'rewarded'; side: Side; at: Coord; deed: Feat } & Spoils)
  | { type: 'moved'; unit: Figure; to: Coord }
  | { type: 'struck'; unit: Figure; target: Figure; amount: number; hp: number; splash?: true }
  | { type: 'shotWide'; unit: Figure; at: Coord }
  | { type: 'heroSkill'; unit: Figure; paid: number }
  | { type: 'mended' | 'rested' | 'fed'; unit: Figure; amount: number; hp: number }
  | { type: 'founded' | 'recruited'; unit: Figure; city: string }
  | {
      type: 'improved' | 'reloaded' | 'killed' | 'retired' | 'disbanded' | 'deserted' | 'heroReturned';
      unit: Figure;
    }
  | { type: 'fightBegan'; unit: Figure; at: Coord; monster: string; kind: MonsterKind }
  | { type: 'undone'; side: Side }
  | { type: 'fought'; unit: Figure; at: Coord; monster: string; blow: BattleEvent }
  | { type: 'diced'; unit: Figure; at: Coord; monster: string; kind: MonsterKind; blow: FightEvent }
  | { type: 'withdrew'; unit: Figure; at: Coord }
  | { type: 'sacrificed' | 'pillaged'; unit: Figure }
  | { type: 'learned'; side: Side; art: Art; byOracle?: true }
  | { type: 'decreed'; side: Side }
  | { type: 'grew'; side: Side; gift: Technique }
  | { type: 'ageBegan'; age: number }
  | { type: 'trialsDrawn'; age: number; trials: readonly TrialKind[] }
  /** `glory` is the winner's, or each side's in a tie. */
  | { type: 'trialJudged'; trial: Trial; glory: number }
  /** `from` is the lair that sent it. */
  | { type: 'wildCame'; wild: WildFigure; from: Coord }
  | { type: 'wildMoved'; wild: WildFigure; to: Coord }
  | { type: 'breathed'; wild: WildFigure }
  | { type: 'mauled'; wild: WildFigure; unit: Figure; amount: number; hp: number }
  | { type: 'plundered'; wild: WildFigure; side: Side; city: string; gold: number }
  | { type: 'hunted'; unit: Figure; wild: WildFigure; amount: number; hp: number }
  | { type: 'wildSlain'; wild: WildFigure; side: Side }
>;

/** A move across the edge of the fog is no event, since half of it is secret. This is the half that was seen. */
export interface Sighting {
  readonly type: 'sighted' | 'lostSight';
  readonly unit: Figure;
  /** How many events of the chronicle came before it. */
  readonly after: number;
}

/** All that a player can be told of the map. */
export type Report = ConquestEvent | Sighting;
