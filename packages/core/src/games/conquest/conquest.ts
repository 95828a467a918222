import type { Dice } from '../../dice/Dice.ts';
import { sure } from '../../records.ts';
import { everyone, type Game, type Played } from '../Game.ts';
import type { ConquestEvent } from './events.ts';
import { legalOrders } from './orders/legalOrders.ts';
import type { Order } from './orders/Order.ts';
import { playOrder } from './orders/playOrder.ts';
import { type ConquestPick, setUp } from './setUp.ts';
import { type Conquest, type MapSize, SIDES, seatOf } from './state.ts';

export interface ConquestTypes {
  readonly options: { readonly size: MapSize };
  readonly pick: ConquestPick;
  readonly state: Conquest;
  readonly view: Conquest;
  readonly order: Order;
  readonly event: ConquestEvent;
}

export const conquest: Game<ConquestTypes> = {
  seats: SIDES.length,
  witnesses: {
    turnBegan: everyone,
    lairOpened: everyone,
    cityTaken: everyone,
    shrineTaken: everyone,
    besieged: everyone,
    earned: everyone,
    rewarded: everyone,
    moved: everyone,
    struck: everyone,
    shotWide: everyone,
    heroSkill: everyone,
    mended: everyone,
    rested: everyone,
    founded: everyone,
    recruited: everyone,
    improved: everyone,
    reloaded: everyone,
    killed: everyone,
    retired: everyone,
    disbanded: everyone,
    deserted: everyone,
    heroReturned: everyone,
    fightBegan: everyone,
    fought: everyone,
  },

  start(
    { size }: ConquestTypes['options'],
    [blue, red]: readonly ConquestPick[],
    dice: Dice,
  ): Played<ConquestTypes> {
    const { state, events } = setUp(
      size,
      { blue: sure(blue, 'blue’s pick'), red: sure(red, 'red’s pick') },
      dice,
    );
    return { ok: true, state, events };
  },

  play: playOrder,
  turn: ({ round, active, starter }) => ({
    number: round * 2 - (active === starter ? 1 : 0),
    seat: seatOf(active),
  }),
  outcome: ({ outcome }) => outcome,
  view: (state) => state,
  legalOrders,
  standing: ({ round, sides }) => ({
    round,
    contenders: SIDES.map((side) => ({ seat: seatOf(side), ...sides[side].hero, score: sides[side].glory })),
  }),
};
