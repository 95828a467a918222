import { MONSTER_KINDS, type MonsterKind, rollMonster } from '../../battle/roster.ts';
import { type Dice, oneOf } from '../../dice/Dice.ts';
import type { HeroPick } from '../hunt/hunt.ts';
import { beginTurn } from './beginTurn.ts';
import { Draft } from './Draft.ts';
import type { Coord } from './map/coords.ts';
import { type GameMap, generateMap } from './map/generateMap.ts';
import { Atlas } from './map/terrain.ts';
import { charterCity } from './orders/act.ts';
import { type FactionKind, type Lair, type MapSize, SIDES, type Side, type SideState } from './state.ts';
import { TUNING } from './tuning.ts';

export interface ConquestPick extends HeroPick {
  readonly faction: FactionKind;
}

const CENTRE_MONSTER: MonsterKind = 'ogre';

export function setUp(size: MapSize, picks: Record<Side, ConquestPick>, dice: Dice, first?: Side): Draft {
  const map = generateMap(size, dice);
  const lairs = stockLairs(map, dice);
  const starter = first ?? oneOf(dice, SIDES);
  const sideFor = (side: Side): SideState => newSide(picks[side], map.capitals[side], side === starter);
  const draft = new Draft({
    terrain: map.terrain,
    gloryGoal: TUNING.gloryGoal[size],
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
  return draft;
}

export function newSide({ faction, hero, name }: ConquestPick, capital: Coord, starts: boolean): SideState {
  return {
    faction,
    hero: { kind: hero, name },
    skillReady: 1,
    capital,
    gold: TUNING.start.gold + (starts ? 0 : TUNING.start.secondPlayerGold),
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
  const tile = (index: number): Coord => facing[index] ?? capital;
  draft.raise(side, 'hero', tile(0));
  draft.raise(side, 'warrior', tile(1));
  draft.raise(side, 'worker', tile(4));
  draft.raise(side, 'settler', tile(3));
}

function stockLairs({ centre, lairPairs }: GameMap, dice: Dice): Record<Coord, Lair> {
  const lairs: Record<Coord, Lair> = {};
  const stock = (at: Coord, kind: MonsterKind, opens: number): void => {
    const taken = Object.values(lairs).map(({ monster }) => monster.name);
    lairs[at] = { monster: rollMonster(kind, dice, taken), opens };
  };
  stock(centre, CENTRE_MONSTER, TUNING.centreLairOpens);
  lairPairs.forEach((pair, index) => {
    const kind = oneOf(
      dice,
      index === 0 ? MONSTER_KINDS.filter((kind) => kind !== CENTRE_MONSTER) : MONSTER_KINDS,
    );
    for (const at of pair) stock(at, kind, 1);
  });
  return lairs;
}
