import { HERO_CHOICES, type HeroChoice } from '../../battle/Hero.ts';
import { heroFrom, heroProfile } from '../../battle/roster.ts';
import type { Dice } from '../../dice/Dice.ts';
import { sure } from '../../records.ts';
import { type Refusal, refuse } from '../../refusals.ts';
import { everyone, type Game, type Played, type Seat } from '../Game.ts';
import { DEEDS_SEEN_BY_ALL, type HeroPick } from '../hunt/hunt.ts';
import { rulesField } from '../Ruleset.ts';
import { type DuelRules, duelRulesOf, handicapOf } from './rulesets.ts';
import { type Duel, type DuelEvent, type Duellist, duellistAt, healsPerBout, whyNotInDuel } from './state.ts';

const SEATS = [0, 1];

export interface DuelTypes {
  readonly rules: DuelRules;
  readonly options: Readonly<Record<never, never>>;
  readonly pick: HeroPick;
  readonly state: Duel;
  readonly view: Duel;
  readonly order: { readonly type: HeroChoice };
  readonly event: DuelEvent;
}

function beginBout(duel: Duel, starter: Seat, events: readonly DuelEvent[]): Played<DuelTypes> {
  const rested = (seat: Seat): Duellist => {
    const duellist = duellistAt(duel, seat);
    return { ...duellist, hp: duellist.maxHP, healsLeft: healsPerBout(duellist.kind, duel) };
  };
  const bout = duel.bout + 1;
  return {
    ok: true,
    state: { ...duel, heroes: { 0: rested(0), 1: rested(1) }, bout, active: starter },
    events: [...events, { type: 'boutBegan', bout, starter }],
  };
}

function start(
  rules: DuelRules,
  picks: readonly HeroPick[],
  dice: Dice,
  starter: Seat = dice.between(0, 1),
): Played<DuelTypes> {
  const mark = rulesField(rules);
  const duellist = (seat: Seat): Duellist => {
    const { hero, name } = sure(picks[seat], 'a pick');
    const maxHP = heroProfile(hero).hitPoints + handicapOf(hero, sure(picks[1 - seat], 'a pick').hero, mark);
    return { kind: hero, name, hp: maxHP, maxHP, bouts: 0 };
  };
  return beginBout(
    { ...mark, heroes: { 0: duellist(0), 1: duellist(1) }, bout: 0, turn: 1, active: starter },
    starter,
    [],
  );
}

function play(before: Duel, { type }: DuelTypes['order'], dice: Dice): Played<DuelTypes> | Refusal {
  const reason = whyNotInDuel(before, type);
  if (reason) return refuse(reason);
  const [own, other] = [before.active, 1 - before.active];
  const [mover, target] = [duellistAt(before, own), duellistAt(before, other)];
  const [hero, rival] = [heroFrom(mover), heroFrom(target)];
  hero.toughen(mover.maxHP);

  const deeds = type === 'skill' ? hero.useSkill(rival, dice) : hero.attack(rival, dice);
  const events: DuelEvent[] = deeds.map((deed) => ({ ...deed, who: deed.who === hero ? own : other }));
  const healsLeft = mover.healsLeft && type === 'skill' ? mover.healsLeft - 1 : mover.healsLeft;
  const bouts = mover.bouts + (rival.isAlive() ? 0 : 1);
  const duel: Duel = {
    ...before,
    heroes: {
      [own]: { ...mover, hp: hero.getHitPoints(), healsLeft, bouts },
      [other]: { ...target, hp: rival.getHitPoints() },
    },
    turn: before.turn + 1,
    active: deeds.some((deed) => deed.type === 'extraTurn') ? own : other,
  };
  if (rival.isAlive()) return { ok: true, state: duel, events };
  events.push({ type: 'boutEnded', bout: duel.bout, winner: own });
  return bouts < duelRulesOf(duel).boutsToWin
    ? beginBout(duel, other, events)
    : { ok: true, state: { ...duel, winner: own }, events };
}

export function duel(rules: DuelRules): Game<DuelTypes> {
  return {
    rules,
    seats: SEATS.length,
    witnesses: { ...DEEDS_SEEN_BY_ALL, boutBegan: everyone, boutEnded: everyone },
    clock: { ...rules.clock, extraTime: () => 0 },
    admits: ({ hero }) => rules.heroes.includes(hero),
    start: (_options, picks, dice, starter) => start(rules, picks, dice, starter),
    play,
    turn: ({ turn, active }) => ({ number: turn, seat: active }),
    outcome: ({ winner }) => (winner === undefined ? undefined : { winner, reason: 'bouts' }),
    view: (state) => state,
    pass: () => ({ type: 'attack' }),
    spectatorDelay: () => 0,
    legalOrders: (view) => HERO_CHOICES.filter((type) => !whyNotInDuel(view, type)).map((type) => ({ type })),
    standing: (view) => ({
      round: view.bout,
      contenders: SEATS.map((seat) => {
        const { name, kind, bouts } = duellistAt(view, seat);
        return { seat, name, kind, score: bouts };
      }),
    }),
  };
}
