import { holdingsOf, isDeed, scoresOn, shareOf, trialsOf } from '../ages/trials.ts';
import { artRow, strideOf } from '../arts/perks.ts';
import { citiesOf } from '../economy/cities.ts';
import type { TrialKind } from '../kinds.ts';
import type { Coord } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import { type Conquest, enemyOf, type Side, type Trial, type UnitState } from '../state.ts';
import { TRAITS } from '../units/traits.ts';
import { isMilitary, statsOf, unitsOf } from '../units/units.ts';
import { wildsOf } from '../wilds/wilds.ts';
import { enemyTurn } from './enemyTurn.ts';
import { artsWithinReach, hasOracle, leviesOf } from './preparations.ts';
import type { Reach } from './reach.ts';
import { lairsAtRisk, mostHarmTo, type Onslaught } from './threat.ts';

/** A city and the tiles around it. */
const LAND_OF_A_CITY = 9;

/** The glory that the trials would give each side, if the enemy scored `gainIn` more and the side ended its turn. */
export function sharesOfTrials(
  state: Conquest,
  side: Side,
  gainIn: (trial: Trial) => number,
): Record<'own' | 'theirs', number> {
  const enemy = enemyOf(side);
  const shares = { own: 0, theirs: 0 };
  for (const trial of trialsOf(state)) {
    const sure =
      state.active === side && !isDeed(trial.kind) ? holdingsOf(settled(state), trial.kind, side) : 0;
    const judged = { ...trial, [side]: trial[side] + sure, [enemy]: trial[enemy] + gainIn(trial) };
    shares.own += shareOf(state, judged, side);
    shares.theirs += shareOf(state, judged, enemy);
  }
  return shares;
}

/** Without those that may leave their tiles before the turn ends: a hero in a lair, and whoever has yet to march. */
function settled(state: Conquest): Conquest {
  const staying = Object.entries(state.units).filter(
    ([id, { orders }]) => id !== state.foray?.hero && (orders || state.duties?.[id]?.type !== 'march'),
  );
  return { ...state, units: Object.fromEntries(staying) };
}

/** No less than what the known enemies can score in a trial in one turn. */
export function mostScore(state: Conquest, side: Side, kind: TrialKind, onslaught: Onslaught): number {
  const { turn, reaches } = onslaught;
  const enemy = enemyOf(side);
  const units = unitsOf(turn, enemy);
  const cities = citiesOf(turn, enemy);
  const levies = leviesOf(turn).length;
  const founders = levies + units.filter((unit) => TRAITS[unit.kind].action === 'found').length;
  // Each blow's score is rounded.
  const rounding = reaches.flatMap(({ blows }) => blows).length;
  switch (kind) {
    case 'centre':
    case 'invasion':
    case 'highlands': {
      const isNear = (at: Coord, steps: number): boolean =>
        Atlas.of(turn)
          .within(at, steps)
          .some((tile) => scoresOn(turn, kind, enemy, tile));
      const holders = units.filter((unit) => isMilitary(unit) && isNear(unit.at, mostSteps(turn, unit)));
      return holders.length + (levies || cities.filter((at) => isNear(at, 1)).length);
    }
    case 'cities':
      return cities.length + founders;
    case 'fields': {
      const builders = units.filter(
        ({ kind }) => (TRAITS[kind].sideline ?? TRAITS[kind].action) === 'improve',
      );
      return holdingsOf(turn, kind, enemy) + builders.length + founders * LAND_OF_A_CITY;
    }
    case 'slaughter':
      return mostDamage(turn, side, reaches);
    case 'champion':
      return mostDamage(
        turn,
        side,
        reaches.filter(({ unit }) => unit.kind === 'hero'),
      );
    case 'hunt': {
      const inLairs = lairsAtRisk(turn, side, reaches).map((at) => turn.lairs[at]?.monster.hp ?? 0);
      const inTheOpen = wildsOf(turn).reduce((sum, wild) => sum + mostHarmTo(wild, onslaught), 0);
      return Math.max(0, ...inLairs) + (inTheOpen && inTheOpen + rounding);
    }
    case 'muster':
      return cities.length;
    case 'learning': {
      const unprepared = enemyTurn(state, side);
      const costs = artsWithinReach(unprepared).map((art) => artRow(turn, art).cost);
      const [dearest = 0, next = 0] = costs.sort((a, b) => b - a);
      return dearest + (hasOracle(unprepared) ? next : 0);
    }
  }
}

/** A hero may move twice, and then into a lair. */
function mostSteps(turn: Conquest, unit: UnitState): number {
  return unit.kind === 'hero' ? 2 * (strideOf(turn, unit) + 1) : strideOf(turn, unit);
}

function mostDamage(turn: Conquest, side: Side, reaches: readonly Reach[]): number {
  return reaches.reduce((sum, reach) => {
    const targets = unitsOf(turn, side).filter(({ at }) => reach.zone.has(at));
    const struck = statsOf(turn, reach.unit).siege ? targets.length : Math.min(1, targets.length);
    return sum + struck * reach.blows.reduce((all, blow) => all + Math.ceil(blow), 0);
  }, 0);
}
