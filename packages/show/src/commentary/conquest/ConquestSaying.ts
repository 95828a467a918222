import type { Outcome } from '@lairlands/core';
import type { MonsterKind } from '@lairlands/core/battle';
import type { Art, Side, Trial, TrialKind, UnitKind, WildKind } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';

export type BySide = Readonly<Record<Side, number>>;

/** `side` is the one that did it, or that it befell. */
export type DeedSaying = Readonly<
  { side: Side; at: Coord } & (
    | { type: 'heroFalls'; to: 'enemy' | 'lair' | WildKind; returns: number }
    | { type: 'heroReturns' | 'cityFalls' | 'shrineFalls' | 'siegeLifted' }
    | {
        type: 'kills';
        victims: readonly UnitKind[];
        killer?: UnitKind;
        armies: BySide;
        isFirst: boolean;
        byDecree: boolean;
      }
    | { type: 'decree' | 'desertion' }
    | { type: 'lairCleared'; monster: MonsterKind; shrines: number; isStolen: boolean }
    | { type: 'cityFounded'; cities: number }
    | { type: 'artLearned'; art: Art }
    | { type: 'cityRobbed'; gold: number }
    | { type: 'dragonSlain'; glory: number }
  )
>;

export type WildSaying = Readonly<
  { at: Coord } & (
    | { type: 'dragonWakes'; hoard: number }
    | { type: 'dragonBurns'; burnt: number; dead: number }
    | { type: 'dragonReels'; hp: number; wounds: BySide }
  )
>;

/** `side` is the one in danger. */
export type ThreatSaying = Readonly<
  { side: Side; at: Coord } & (
    | { type: 'siege'; turnsLeft: number }
    | { type: 'capitalMenaced'; attackers: number; defenders: number }
    | { type: 'cityOccupied' }
    | { type: 'heroCutOff'; enemies: number; hp: number }
  )
>;

/** `side` is the one that leads, unless it `needs` something. */
export type RaceSaying = Readonly<
  | { type: 'trialsJudged'; age: number; trials: readonly Trial[]; glory: BySide }
  | { type: 'trialTurns'; side: Side; trial: Trial; rounds: number }
  | { type: 'trialCloses'; trial: Trial; prize: number }
  /** Its last turn of the age begins. `holds` is what it would score by standing still. */
  | { type: 'trialSlips'; side: Side; kind: TrialKind; needs: number; holds?: number; prize: number }
  | { type: 'knockoutNear'; side: Side; lead: number; needed: number }
  | { type: 'goalNear'; side: Side; short: number }
  | { type: 'lastRound'; glory: BySide; atStake: number }
  | { type: 'standings'; glory: BySide; armies: BySide }
>;

export type ConquestSaying =
  | DeedSaying
  | WildSaying
  | ThreatSaying
  | RaceSaying
  | Readonly<{ type: 'conquestBegins' } | { type: 'conquestEnds'; outcome: Outcome; glory: BySide }>;
