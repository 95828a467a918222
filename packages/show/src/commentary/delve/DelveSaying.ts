import type { Outcome } from '@lairlands/core';
import type { Bargain } from '@lairlands/core/delve';
import type { FoeKind, Relic, Technique } from '@lairlands/core/fight';

/** `hp` is always the hero's, as it stands. */
export type FightSaying = Readonly<
  { hp: number } & (
    | { type: 'bossMet' | 'bossReels'; boss: FoeKind; bossHP: number }
    | { type: 'bossSlain'; boss: FoeKind; rounds: number }
    | { type: 'hardFight'; foes: readonly FoeKind[] }
    | { type: 'battered'; lost: number }
    | { type: 'fightStands'; lost: number; foesHP: number }
    /** The round that begins would end the run, if no die were spent. */
    | { type: 'mortalDanger' }
    | { type: 'survived' | 'risen' | 'rage' | 'narrowEscape' }
    | { type: 'roomCleared'; lost: number; rounds: number }
  )
>;

export type RoomSaying = Readonly<
  | { type: 'delveBegins' }
  | { type: 'stairs'; floor: number; hp: number; maxHP: number }
  | { type: 'bargainStruck'; bargain: Bargain; relic?: Relic }
  | { type: 'relicTaken'; relic: Relic; price?: number }
  | { type: 'techniqueLearned'; technique: Technique }
  | { type: 'rests' | 'spurnsRest'; hp: number; maxHP: number }
  | {
      type: 'delveEnds';
      outcome: Outcome;
      floor: number;
      room: number;
      hp: number;
      foesHP: number;
      boss?: FoeKind;
    }
>;

export type DelveSaying = FightSaying | RoomSaying;
