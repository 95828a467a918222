import type { Seat } from '@lairlands/core';
import type { PoolDuel, PoolDuelRules, PoolDuelStep, Take } from '@lairlands/core/duel/pool';
import { useEffect, useState } from 'react';
import { playSound } from '../../../settings/sounds.ts';
import { forecastOf } from './forecast.ts';
import { type Card, type Held, isSameCard, pressCard, takeOf, withCard, withDie } from './holding.ts';
import { usePoolOrders } from './poolOrders.ts';
import { type Click, useHaste } from './useHaste.ts';
import { type Pointing, usePointed } from './usePointed.ts';

/** What a viewer has in hand, and all that they can do with it. Anyone can weigh, and only the taker can take. */
export interface Holding extends Omit<Pointing<Held>, 'pointed'> {
  readonly held: Held;
  /** What is held, with whatever is pointed at. */
  readonly weighed: Held;
  /** Where the weighed take would lead. */
  readonly forecast: PoolDuelStep | undefined;
  /** The take that is held, if the viewer can make it. */
  readonly ready: Take | undefined;
  pressDie(index: number): void;
  pressCard(card: Card, click: Click): void;
  lift(index: number): void;
  drop(card: Card | undefined): void;
  confirm(): void;
}

/** `taker` is the viewer's seat while they may take a die. Nothing that is held outlasts its position. */
export function useHolding(rules: PoolDuelRules, duel: PoolDuel, taker: Seat | undefined): Holding {
  const { give } = usePoolOrders();
  const at = `${duel.turn} ${duel.pool}`;
  const [kept, setKept] = useState<{ at: string; held: Held }>({ at, held: {} });
  const { pointed, point, handlersOf } = usePointed<Held>(at);
  const { note, isHasty } = useHaste();
  useEffect(() => {
    const clear = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') setKept({ at: '', held: {} });
    };
    addEventListener('keydown', clear);
    return () => removeEventListener('keydown', clear);
  }, []);

  const held: Held = kept.at === at ? kept.held : {};
  const weighed = { ...held, ...pointed };
  const weighedTake = takeOf(rules, duel, weighed);
  const ready = held.card?.seat === taker ? takeOf(rules, duel, held) : undefined;
  const hold = (next: Held, click?: Click): void => {
    note(click);
    point(undefined);
    setKept({ at, held: next });
  };
  const spend = (take: Take): void => {
    hold({});
    void give({ type: 'take', ...take });
  };
  return {
    held,
    weighed,
    forecast: weighed.card && weighedTake && forecastOf(rules, duel, weighed.card.seat, weighedTake),
    ready,
    point,
    handlersOf,
    pressDie: (die) => {
      playSound('select');
      hold(held.die === die ? {} : withDie(rules, duel, held, die));
    },
    pressCard: (card, click) => {
      const press = { taker, pointed: isSameCard(pointed?.card, card), hasty: isHasty(click) };
      const pressed = pressCard(rules, duel, held, card, press);
      if (pressed.take) spend(pressed.take);
      else hold(pressed.held, click);
    },
    lift: (die) => hold({ die }),
    drop: (card) => {
      const take = card && takeOf(rules, duel, { ...held, card });
      if (take && card.seat === taker && !isHasty()) spend(take);
      else hold(take ? withCard(rules, duel, held, card) : held);
    },
    confirm: () => ready && spend(ready),
  };
}
