import { facesAfter } from '../../../fight/changeDice.ts';
import { type FighterEffect, isHarmful, type Strike } from '../../../fight/Effect.ts';
import type { Cause } from '../../../fight/events.ts';
import { isAlive } from '../../../fight/Fight.ts';
import {
  amountOf,
  burntDown,
  faded,
  inflict,
  type Mutable,
  raiseGuard,
  restore,
  weightOf,
  wound,
} from '../../../fight/fighters.ts';
import { sure } from '../../../records.ts';
import type { Seat } from '../../Game.ts';
import { actionsOf } from './actions.ts';
import {
  heroAt,
  type PoolDuel,
  type PoolDuelEvent,
  type PoolDuellist,
  type PoolDuelStep,
  type Take,
} from './PoolDuel.ts';
import type { DuelEffect, PoolDuelRules } from './rules/Ruleset.ts';

/** A take as it is worked out, on copies of both heroes. */
interface Taking {
  readonly before: PoolDuel;
  readonly die: number;
  readonly taker: Mutable<PoolDuellist>;
  readonly rival: Mutable<PoolDuellist>;
  dice: readonly number[];
  banked: readonly number[];
  readonly events: PoolDuelEvent[];
}

// A search makes millions of copies, and naming the fields is several times quicker than spreading them.
function copyOf(hero: PoolDuellist): Mutable<PoolDuellist> {
  const { kind, name, hp, maxHP, techniques, spent, bouts, guard, lost } = hero;
  const { open, weak, stunned, burning, poisoned, barbed } = hero;
  return {
    kind,
    name,
    hp,
    maxHP,
    techniques,
    spent,
    bouts,
    guard,
    lost,
    open,
    weak,
    stunned,
    burning,
    poisoned,
    barbed,
  };
}

function heroOf({ before, taker, rival }: Taking, who: Seat): Mutable<PoolDuellist> {
  return who === before.active ? taker : rival;
}

function bothStand({ taker, rival }: Taking): boolean {
  return isAlive(taker) && isAlive(rival);
}

function hurt(taking: Taking, who: Seat, by: Cause, amount: number, pierces = false): void {
  if (!bothStand(taking)) return;
  const hero = heroOf(taking, who);
  taking.events.push(wound(hero, who, by, amount, pierces));
  if (!isAlive(hero)) taking.events.push({ type: 'fell', who });
}

function land(taking: Taking, strike: Strike, amount: number): void {
  const { before, rival } = taking;
  const [own, other] = [before.active, 1 - before.active];
  // By the conditions as they were, before this take wore them down.
  const damage = Math.floor(weightOf(strike, amount, heroAt(before, own), heroAt(before, other)));
  for (let left = strike.times ?? 1; left > 0; left--) {
    hurt(taking, other, own, damage, strike.pierces);
    if (rival.barbed) hurt(taking, own, 'barbed', rival.barbed);
  }
}

function touch(taking: Taking, effect: FighterEffect): void {
  const { before, taker, die, events } = taking;
  const who = isHarmful(effect) && effect.on !== 'self' ? 1 - before.active : before.active;
  const target = heroOf(taking, who);
  const amount = amountOf(effect, { doer: taker, target, pips: die, spent: taker.spent.length });
  if (effect.type === 'strike') land(taking, effect, amount);
  else if (effect.type === 'afflict') events.push(inflict(target, who, effect.condition, amount));
  else if (effect.type === 'guard') events.push(raiseGuard(target, who, amount));
  else if (effect.type === 'heal') events.push(...restore(target, who, amount, target.maxHP));
  else hurt(taking, who, 'price', amount, true);
}

function perform(taking: Taking, effect: DuelEffect): void {
  if ('base' in effect) touch(taking, effect);
  else if (effect.type === 'bank') {
    taking.banked = [...taking.banked, effect.face];
    taking.events.push({ type: 'banked', face: effect.face });
  } else {
    const dice = facesAfter(taking.dice, effect, taking.die).sort((a, b) => a - b);
    if (dice.some((die, index) => die !== taking.dice[index]))
      taking.events.push({ type: 'diceChanged', dice });
    taking.dice = dice;
  }
}

function suffer(taking: Taking): void {
  const { before, taker } = taking;
  if (taker.burning) hurt(taking, before.active, 'burning', taker.burning);
  taker.burning = burntDown(taker.burning);
  if (taker.poisoned) hurt(taking, before.active, 'poisoned', taker.poisoned, true);
}

/**
 * All that a legal take does, short of the next pool or bout. It leaves nothing to chance, and so is also its own
 * exact forecast.
 */
export function foreseeTake(rules: PoolDuelRules, before: PoolDuel, take: Take): PoolDuelStep {
  const { active: who } = before;
  const { die } = take;
  const [taker, rival] = [copyOf(heroAt(before, who)), copyOf(heroAt(before, 1 - who))];
  const action = sure(
    actionsOf(rules, taker).find(({ id }) => id === take.action),
    'a known action',
  );
  const events: PoolDuelEvent[] = [{ type: 'taken', who, die, action: action.id }];
  const dice = before.dice.toSpliced(before.dice.indexOf(die), 1);
  const taking: Taking = { before, die, taker, rival, dice, banked: before.banked, events };

  taker.weak = faded(taker.weak);
  taker.stunned = faded(taker.stunned);
  rival.open = faded(rival.open);
  for (const effect of action.effects) if (bothStand(taking)) perform(taking, effect);
  taker.spent = [...taker.spent, { die, action: action.id }];
  suffer(taking);

  const again = action.swift && taking.dice.length > 0 && bothStand(taking);
  if (again) events.push({ type: 'takesAgain', who });
  const duel: PoolDuel = {
    rules: before.rules,
    heroes: who === 0 ? { 0: taker, 1: rival } : { 0: rival, 1: taker },
    bout: before.bout,
    offer: before.offer,
    pool: before.pool,
    dice: taking.dice,
    banked: taking.banked,
    opener: before.opener,
    turn: before.turn + 1,
    active: again ? who : 1 - who,
  };
  return { duel, events };
}
