import { type MonsterKind, rollMonster } from '../../../battle/roster.ts';
import { type Dice, oneOf } from '../../../dice/Dice.ts';
import { keysOf } from '../../../records.ts';
import type { HeroPick } from '../../hunt/hunt.ts';
import { rulesField } from '../../Ruleset.ts';
import { drawTrials } from '../ages/trials.ts';
import { Draft } from '../Draft.ts';
import { lairHP } from '../lairs.ts';
import type { Coord } from '../map/coords.ts';
import { type GameMap, generateMap } from '../map/generateMap.ts';
import { Atlas } from '../map/terrain.ts';
import { charterCity } from '../orders/act.ts';
import type { ConquestRules } from '../rules/Ruleset.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type FactionKind, type Lair, type MapSize, SIDES, type Side, type SideState } from '../state.ts';
import { beginTurn } from './beginTurn.ts';

export interface ConquestPick extends HeroPick {
  readonly faction: FactionKind;
}

export function setUp(
  rules: ConquestRules,
  size: MapSize,
  picks: Record<Side, ConquestPick>,
  dice: Dice,
  first?: Side,
): Draft {
  const map = generateMap(size, dice, rules);
  const lairs = stockLairs(rules, map, dice);
  const starter = first ?? oneOf(dice, SIDES);
  const sideFor = (side: Side): SideState =>
    newSide(rules, picks[side], map.capitals[side], side === starter);
  const draft = new Draft({
    ...rulesField(rules),
    terrain: map.terrain,
    gloryGoal: rules.gloryGoal?.[size],
    round: 1,
    starter,
    active: starter,
    sides: { blue: sideFor('blue'), red: sideFor('red') },
    units: {},
    stacks: {},
    cities: {},
    improved: {},
    lairs,
    shrines: {},
  });
  for (const side of SIDES) settleIn(draft, side);
  beginTurn(draft, starter);
  for (const age of [1, 2]) drawTrials(draft, age, dice);
  return draft;
}

export function newSide(
  { start }: ConquestRules,
  { faction, hero, name }: ConquestPick,
  capital: Coord,
  starts: boolean,
): SideState {
  return {
    faction,
    hero: { kind: hero, name },
    skillReady: 1,
    capital,
    gold: start.gold + (starts ? 0 : start.secondPlayerGold),
    glory: 0,
    siege: 0,
    unitsRaised: 0,
  };
}

/** Spreads the first units over the tiles that face the enemy, so that each can be seen and clicked. */
function settleIn(draft: Draft, side: Side): void {
  const { capital } = draft.state.sides[side];
  charterCity(draft, side, capital);
  const around = Atlas.of(draft.state).exits(capital);
  const facing = side === 'blue' ? around.toReversed() : around;
  for (const { kind, place } of rulesOf(draft.state).start.units)
    draft.raise(side, kind, facing[place] ?? capital);
}

function stockLairs(rules: ConquestRules, { centre, lairPairs }: GameMap, dice: Dice): Record<Coord, Lair> {
  const { centreLair, lairs: monsters } = rules;
  const lairs: Record<Coord, Lair> = {};
  const stock = (at: Coord, kind: MonsterKind, opens: number): void => {
    const taken = Object.values(lairs).map(({ monster }) => monster.name);
    lairs[at] = {
      monster: { ...rollMonster(kind, dice, taken), hp: lairHP(rulesField(rules), kind) },
      opens,
    };
  };
  stock(centre, centreLair.monster, centreLair.opens);
  lairPairs.forEach((pair, index) => {
    const kind = oneOf(
      dice,
      index === 0 ? keysOf(monsters).filter((kind) => kind !== centreLair.monster) : keysOf(monsters),
    );
    for (const at of pair) stock(at, kind, (index === lairPairs.length - 1 && rules.lateLairs) || 1);
  });
  return lairs;
}
