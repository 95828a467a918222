import type { Dice } from '../../dice/Dice.ts';
import type { FightStep } from '../../fight/events.ts';
import type { Adventurer, Fight } from '../../fight/Fight.ts';
import { startFight } from '../../fight/rounds.ts';
import { sure } from '../../records.ts';
import { withHP } from './bargains.ts';
import { layOutFloor, layoutDice, pathOf } from './dungeon.ts';
import { makeOffers } from './offers.ts';
import type { DelveEvent, Run, RunStep, TrueRun } from './Run.ts';
import { delveRulesOf, depthOf, floorOf } from './rules/rulesets.ts';

const NAME_LOTS = 59;

export function following(earlier: readonly DelveEvent[], { run, events }: RunStep): RunStep {
  return { run, events: [...earlier, ...events] };
}

/** The hero as things stand, in a fight or out of one. */
export function heroOf({ stage, hero }: Run): Adventurer {
  if (stage.type !== 'fight') return hero;
  return { ...hero, hp: stage.fight.hero.hp, kit: stage.fight.hero.kit };
}

/** Lays out the floor that the run has come to. */
export function arrive(run: TrueRun, dice: Dice, healed = 0): RunStep {
  const map = layOutFloor(delveRulesOf(run), floorOf(run), layoutDice(run, dice, 'map'));
  return {
    run: { ...run, map, stage: { type: 'doors' } },
    events: [{ type: 'descended', floor: run.floor, hp: run.hero.hp, maxHP: run.hero.maxHP, healed }],
  };
}

export function enter(before: TrueRun, lane: number, dice: Dice): RunStep {
  const { kind, foes } = sure(before.map[pathOf(before).length]?.[lane], 'a room');
  const run = { ...before, visits: [...before.visits, { kind, lane, foes, lost: 0, rounds: 0 }] };
  const entered: DelveEvent[] = [{ type: 'entered', kind, lane }];
  if (kind === 'camp' || kind === 'trader' || kind === 'shrine')
    return following(entered, makeOffers(run, kind, dice));

  const { health, force, rageFrom, ambush } = depthOf(run);
  const lot = layoutDice(run, dice, 'names').between(0, NAME_LOTS);
  const encounter = { foes, lot, hardship: { health, force, rageFrom, ambush } };
  return following(
    entered,
    afterRoll(run, startFight(delveRulesOf(run).fight, run.hero, encounter, dice), dice),
  );
}

/** Goes on from a step of a fight that cannot be undone. */
export function afterRoll(run: TrueRun, { fight, events }: FightStep, dice: Dice, undos = 0): RunStep {
  const met = [...new Set([...run.met, ...fight.foes.map(({ kind }) => kind)])];
  const fighting: TrueRun = { ...run, met, stage: { type: 'fight', fight, rolled: fight, undos } };
  return fight.result === 'undecided'
    ? { run: fighting, events }
    : following(events, closeFight(fighting, fight, dice));
}

/** Writes a fight that is over, or is given up, into the run. */
export function leaveFight(run: TrueRun, fight: Fight): TrueRun {
  const visit = sure(run.visits.at(-1), 'a room');
  const lost = Math.max(0, run.hero.hp - fight.hero.hp);
  return { ...run, hero: heroOf(run), visits: run.visits.with(-1, { ...visit, lost, rounds: fight.round }) };
}

function closeFight(fighting: TrueRun, fight: Fight, dice: Dice): RunStep {
  const rules = delveRulesOf(fighting);
  const run = leaveFight(fighting, fight);
  const kind = run.visits.at(-1)?.kind;
  if (fight.result === 'lost') return { run: { ...run, result: 'lost' }, events: [] };
  if (kind === 'boss' && run.floor === rules.floors.length - 1)
    return { run: { ...run, result: 'won' }, events: [] };
  const guarded = kind === 'boss' || kind === 'hard';
  const gold = rules.gold[guarded ? kind : 'fight'];
  return following(
    [{ type: 'looted', gold }],
    makeOffers({ ...run, gold: run.gold + gold }, guarded ? 'hoard' : 'spoils', dice),
  );
}

/** Goes on from a room's offers. */
export function moveOn(run: TrueRun, dice: Dice): RunStep {
  if (run.stage.type === 'hoard') return makeOffers(run, 'spoils', dice);
  if (run.visits.at(-1)?.kind !== 'boss') return { run: { ...run, stage: { type: 'doors' } }, events: [] };
  const { stairs } = delveRulesOf(run);
  const maxHP = run.hero.maxHP + stairs.maxHP;
  const hero = withHP({ ...run.hero, maxHP }, Math.round(stairs.rest * (maxHP - run.hero.hp)));
  return arrive({ ...run, hero, floor: run.floor + 1 }, dice, hero.hp - run.hero.hp);
}
