import { type Dice, shuffled } from '../../../dice/Dice.ts';
import { rollFaces } from '../../../fight/changeDice.ts';
import { raiseGuard, UNTOUCHED } from '../../../fight/fighters.ts';
import type { Technique } from '../../../fight/kinds.ts';
import { keysOf, sure } from '../../../records.ts';
import type { Seat } from '../../Game.ts';
import type { HeroPick } from '../../hunt/hunt.ts';
import {
  heroAt,
  type PoolDuel,
  type PoolDuellist,
  type PoolDuelStep,
  type Take,
  withHero,
} from './PoolDuel.ts';
import type { PoolDuelRules } from './rules/Ruleset.ts';
import { foreseeTake } from './take.ts';

function bySeat(heroOf: (seat: Seat) => PoolDuellist): PoolDuel['heroes'] {
  return { 0: heroOf(0), 1: heroOf(1) };
}

export function startDuel(
  rules: PoolDuelRules,
  picks: readonly HeroPick[],
  dice: Dice,
  starter: Seat = dice.between(0, 1),
): PoolDuelStep {
  const heroes = bySeat((seat) => {
    const { hero: kind, name } = sure(picks[seat], 'a pick');
    const { hp } = rules.heroes[kind];
    return { kind, name, hp, maxHP: hp, techniques: [], spent: [], bouts: 0, ...UNTOUCHED };
  });
  return beginDraft(rules, { rules: rules.version, heroes, bout: 0, turn: 1 }, starter, dice);
}

function beginDraft(
  rules: PoolDuelRules,
  before: Pick<PoolDuel, 'rules' | 'heroes' | 'bout' | 'turn'>,
  opener: Seat,
  dice: Dice,
): PoolDuelStep {
  const known = Object.values(before.heroes).flatMap(({ techniques }) => techniques);
  const deck = keysOf(rules.techniques).filter((technique) => !known.includes(technique));
  const offer = shuffled(dice, deck).slice(0, rules.laidOut);
  const heroes = bySeat((seat) => {
    const hero = sure(before.heroes[seat], 'a duellist');
    return { ...hero, ...UNTOUCHED, hp: hero.maxHP, spent: [] };
  });
  const bout = before.bout + 1;
  return {
    duel: { ...before, heroes, bout, offer, pool: 0, dice: [], banked: [], opener, active: opener },
    events: [{ type: 'draftBegan', bout, opener, offer }],
  };
}

function rollPool(
  rules: PoolDuelRules,
  { duel: before, events }: PoolDuelStep,
  opener: Seat,
  dice: Dice,
): PoolDuelStep {
  const faces = [...rollFaces(dice, rules.pool), ...before.banked].sort((a, b) => a - b);
  const heroes = bySeat((seat) => ({ ...heroAt(before, seat), spent: [], barbed: 0 }));
  const pool = before.pool + 1;
  return {
    duel: { ...before, heroes, offer: [], pool, dice: faces, banked: [], opener, active: opener },
    events: [...events, { type: 'poolRolled', pool, opener, dice: faces }],
  };
}

/** Drafts a technique that is on offer. The second pick begins the bout, which whoever picked first opens. */
export function draft(
  rules: PoolDuelRules,
  before: PoolDuel,
  technique: Technique,
  dice: Dice,
): PoolDuelStep {
  const { active: who, opener } = before;
  const hero = { ...heroAt(before, who) };
  const isLast = who !== opener;
  const events = [
    { type: 'drafted', who, technique } as const,
    ...(isLast ? [raiseGuard(hero, who, rules.secondGuard)] : []),
  ];
  const duel = {
    ...withHero(before, who, { ...hero, techniques: [...hero.techniques, technique] }),
    offer: before.offer.filter((other) => other !== technique),
    turn: before.turn + 1,
    active: 1 - who,
  };
  return isLast ? rollPool(rules, { duel, events }, opener, dice) : { duel, events };
}

/** Who has won the bout in a position that `foreseeTake` gave, if anyone has. */
export function boutWinner(rules: PoolDuelRules, duel: PoolDuel): Seat | undefined {
  const [opener, other] = [heroAt(duel, duel.opener), heroAt(duel, 1 - duel.opener)];
  const goesOn = opener.hp > 0 && other.hp > 0 && (duel.dice.length > 0 || duel.pool < rules.lastPool);
  if (goesOn) return undefined;
  return opener.hp * other.maxHP > other.hp * opener.maxHP ? duel.opener : 1 - duel.opener;
}

/** Whether no take can follow one that `foreseeTake` gave, since the pool is empty or the bout is over. */
export function isSettled(rules: PoolDuelRules, duel: PoolDuel): boolean {
  return duel.dice.length === 0 || boutWinner(rules, duel) !== undefined;
}

/** Who takes each of the dice that are left, in order, unless an action changes that. */
export function takersOf({ dice, active }: PoolDuel): Seat[] {
  return dice.map((_, ahead) => (active + ahead) % 2);
}

export function nextOpener({ opener }: PoolDuel): Seat {
  return 1 - opener;
}

/** Plays a legal take, and goes on to the next pool or bout if it was the last of this one. */
export function take(rules: PoolDuelRules, before: PoolDuel, given: Take, dice: Dice): PoolDuelStep {
  const step = foreseeTake(rules, before, given);
  const { duel } = step;
  const winner = boutWinner(rules, duel);
  if (winner === undefined)
    return duel.dice.length > 0 ? step : rollPool(rules, step, nextOpener(duel), dice);

  const events = [
    ...step.events,
    ...(heroAt(duel, 1 - winner).hp > 0 ? [{ type: 'lastPoolEnded' } as const] : []),
    { type: 'boutEnded', bout: duel.bout, winner } as const,
  ];
  const bouts = heroAt(duel, winner).bouts + 1;
  const won = withHero(duel, winner, { bouts });
  if (bouts === rules.boutsToWin) return { duel: { ...won, winner }, events };
  const next = beginDraft(rules, won, 1 - winner, dice);
  return { duel: next.duel, events: [...events, ...next.events] };
}
