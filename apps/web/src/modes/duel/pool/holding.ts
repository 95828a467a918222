import type { Seat } from '@lairlands/core';
import {
  duelActionOf,
  heroAt,
  type PoolDuel,
  type PoolDuelRules,
  type Take,
} from '@lairlands/core/duel/pool';
import type { ActionId } from '@lairlands/core/fight';
import { facesFor } from './forecast.ts';

/** One hero's action. */
export interface Card {
  readonly seat: Seat;
  readonly action: ActionId;
}

/** What a viewer has chosen to weigh, in either order. */
export interface Held {
  /** Its place in the pool. */
  readonly die?: number;
  readonly card?: Card;
}

export function isSameCard(one: Card | undefined, other: Card): boolean {
  return one?.seat === other.seat && one.action === other.action;
}

export function facesOfCard(rules: PoolDuelRules, duel: PoolDuel, { seat, action }: Card): number[] {
  return facesFor(duel, seat, duelActionOf(rules, heroAt(duel, seat).kind, action));
}

/** The take that a die and a card make, if the card takes the die. */
export function takeOf(rules: PoolDuelRules, duel: PoolDuel, { die, card }: Held): Take | undefined {
  const face = die === undefined ? undefined : duel.dice[die];
  return card && face && facesOfCard(rules, duel, card).includes(face)
    ? { die: face, action: card.action }
    : undefined;
}

/** A card that does not take the die is put down. */
export function withDie(rules: PoolDuelRules, duel: PoolDuel, held: Held, die: number): Held {
  return takeOf(rules, duel, { ...held, die }) ? { ...held, die } : { die };
}

/** A die that the card does not take is put down. An empty hand picks up the only face that it takes. */
export function withCard(rules: PoolDuelRules, duel: PoolDuel, held: Held, card: Card): Held {
  if (held.die !== undefined) return takeOf(rules, duel, { ...held, card }) ? { ...held, card } : { card };
  const [only, other] = facesOfCard(rules, duel, card);
  return only && !other ? { card, die: duel.dice.indexOf(only) } : { card };
}

/** How a press on a card came about. */
export interface Press {
  /** The seat that may take a die by it, if any. */
  readonly taker: Seat | undefined;
  /** A mouse or the keyboard's focus was on the card, so its forecast was on the bars. */
  readonly pointed: boolean;
  /** It came too soon after the last for anything to have been read in between. */
  readonly hasty: boolean;
}

/** A take cannot be undone, so a card spends a die only once its forecast has been on the life bars. */
export function pressCard(
  rules: PoolDuelRules,
  duel: PoolDuel,
  held: Held,
  card: Card,
  { taker, pointed, hasty }: Press,
): { held: Held; take?: Take } {
  const again = isSameCard(held.card, card);
  if (again && hasty) return { held };
  const take = card.seat === taker && (again || pointed) && takeOf(rules, duel, { ...held, card });
  if (take) return { held: {}, take };
  return { held: again ? { die: held.die } : withCard(rules, duel, held, card) };
}
