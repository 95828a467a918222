import type { RefusalCode } from '@lairlands/core';
import {
  type Art,
  type Conquest,
  type Order,
  type RecruitKind,
  rulesOf,
  whyNot,
} from '@lairlands/core/conquest';
import { artRow, preyOf } from '@lairlands/core/conquest/arts';
import { paidTroops, priceOf } from '@lairlands/core/conquest/economy';
import type { Coord } from '@lairlands/core/conquest/map';
import { recruitRow, recruitsFor, TRAITS } from '@lairlands/core/conquest/units';

export interface RecruitOffer {
  readonly kind: RecruitKind;
  readonly order: Order;
  readonly price: number;
  readonly reason: RefusalCode | undefined;
  /** The art that it needs, while the side does not know it. */
  readonly lacks: { readonly art: Art; readonly title: string } | undefined;
}

/** What the side on turn could recruit in a city. Those that need an art come last, so each keeps its key. */
export function recruitOffers(state: Conquest, at: Coord): RecruitOffer[] {
  const needsArt = (kind: RecruitKind): number => Number(recruitRow(state, kind).needs !== undefined);
  return recruitsFor(state, state.active)
    .sort((a, b) => needsArt(a) - needsArt(b))
    .map((kind) => {
      const order = { type: 'recruit', at, kind } as const;
      const reason = whyNot(state, order);
      const art = reason === 'needsArt' ? recruitRow(state, kind).needs : undefined;
      const lacks = art && { art, title: artRow(state, art).title };
      return { kind, order, reason, lacks, price: priceOf(state, state.active, kind) };
    });
}

/** What a kind is for, and the same for a button as narrow as a finger. */
export function purposeOf(state: Conquest, kind: RecruitKind): { words: string; gist: string } {
  const { action } = TRAITS[kind];
  if (action === 'improve') return { words: 'Improves land', gist: 'Improves' };
  if (action === 'found') return { words: 'Founds a city', gist: 'Founds' };
  // A faction's swordsman beats what a Warrior beats, so its own trick says more.
  const { pillage, feeds, range } = recruitRow(state, kind);
  if (pillage) return { words: 'Pillages land', gist: 'Pillages' };
  if (feeds) return { words: 'Feeds on kills', gist: 'Feeds' };
  const [prey] = preyOf(state, kind);
  const reach = `Range ${range}`;
  return prey ? { words: `Beats ${prey}`, gist: `vs ${prey}` } : { words: reach, gist: reach };
}

export interface Army {
  readonly soldiers: number;
  /** How many cost only their own upkeep. */
  readonly limit: number;
  /** What each beyond that costs on top. */
  readonly surcharge: number;
}

export function armyOf(state: Conquest): Army | undefined {
  const { overreach } = rulesOf(state);
  const soldiers = paidTroops(state, state.active).length;
  return overreach && { soldiers, limit: overreach.soldiers, surcharge: overreach.upkeep };
}
