import { sure } from '../../../records.ts';
import { worthOfAge } from '../ages/ages.ts';
import { whyNotFound } from '../economy/cities.ts';
import { spoilsOf } from '../economy/income.ts';
import { sightOf } from '../fog/sight.ts';
import { xOf, yOf } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, type Side, type UnitState } from '../state.ts';
import { gloryForHero, gloryForKill } from '../units/combat.ts';
import { statsOf, unitsOf } from '../units/units.ts';
import { gloryForHarm } from '../wilds/strikeWild.ts';
import { wildsOf } from '../wilds/wilds.ts';
import {
  lairsAtRisk,
  lairsInFog,
  maulingsOf,
  mayFall,
  mostHarmTo,
  type Onslaught,
  onslaughtOn,
  unitsAtRisk,
} from './threat.ts';
import { mostScore, sharesOfTrials } from './trialCeiling.ts';

/** An income or a score that has grown evenly from nothing is twice its mean. */
const PRESENT_TO_MEAN = 2;

/** The worst that the glory can stand at for a side when a round is judged. */
export interface Outlook {
  /** No less than the enemy's. */
  readonly most: number;
  /** No more than its own. */
  readonly least: number;
}

/** If the side ends its turn, and the round with it. */
export function outlookOfOwnTurn(state: Conquest, side: Side): Outlook {
  const hero = unitsOf(state, side).find(({ kind }) => kind === 'hero');
  const mayLoseHero = isInLair(state, side) || (hero && mayFall(state, hero, maulingsOf(state)));
  const { own, theirs } = sharesOfTrials(state, side, () => 0);
  return {
    most: state.sides[enemyOf(side)].glory + theirs + (mayLoseHero ? gloryForHero(state) : 0),
    least: state.sides[side].glory + own,
  };
}

/** If the enemy's turn, the present or the next, is in the last round of an age, and goes as well as it can. */
export function worstOutlook(state: Conquest, side: Side): Outlook {
  const onslaught = onslaughtOn(state, side);
  const { own, theirs } = sharesOfTrials(state, side, ({ kind }) =>
    state.seenBy === side && kind !== 'learning' ? Infinity : mostScore(state, side, kind, onslaught),
  );
  return {
    most: gloryAfter(onslaught, state, side) + hiddenIncome(state, side) + theirs,
    least: state.sides[side].glory + own,
  };
}

/** The same, with no more under the fog than the enemy's doings so far make believable. */
export function likelyOutlook(state: Conquest, side: Side): Outlook {
  if (state.seenBy !== side) return worstOutlook(state, side);
  const enemy = enemyOf(side);
  const { ages } = rulesOf(state);
  const believable = (sum: number, rounds: number): number => Math.ceil((sum / rounds) * PRESENT_TO_MEAN);
  const fogged = onslaughtOn(state, side);
  // Where every kill is glory, a whole army in the fog would always be enough, so only those in sight count.
  const onslaught = ages ? { ...fogged, turn: { ...fogged.turn, seenBy: undefined } } : fogged;
  const { own, theirs } = sharesOfTrials(state, side, (trial) =>
    Math.max(mostScore(state, side, trial.kind, onslaught), believable(trial[enemy], ages?.rounds ?? 1)),
  );
  const income = ages ? Infinity : believable(state.sides[enemy].glory, state.round);
  return {
    most: gloryAfter(onslaught, state, side) + Math.min(income, hiddenIncome(state, side)) + theirs,
    least: state.sides[side].glory + own,
  };
}

function isInLair({ fight, foray, active }: Conquest, side: Side): boolean {
  return (fight ?? foray) !== undefined && active === side;
}

function gloryAfter(onslaught: Onslaught, state: Conquest, side: Side): number {
  const { turn, reaches } = onslaught;
  const lairs = lairsAtRisk(turn, side, reaches).map(
    (at) => spoilsOf(turn, sure(turn.lairs[at], 'a lair').monster.kind).glory * worthOfAge(turn),
  );
  return (
    turn.sides[enemyOf(side)].glory +
    gloryOfKills(onslaught, side) +
    gloryOfWilds(onslaught) +
    Math.max(0, ...lairs) +
    (isInLair(state, side) ? gloryForHero(state) : 0)
  );
}

function gloryOfKills(onslaught: Onslaught, side: Side): number {
  const { turn, reaches, maulings } = onslaught;
  const isCountless = turn.seenBy === side || reaches.some(({ unit }) => statsOf(turn, unit).siege);
  const blows = isCountless ? Infinity : [...reaches, ...maulings].flatMap((menace) => menace.blows).length;
  const worth = (unit: UnitState): number =>
    gloryForKill(turn, unit) + (unit.kind === 'hero' ? gloryForHero(turn) : 0);
  return unitsAtRisk(onslaught, side)
    .map(worth)
    .sort((a, b) => b - a)
    .slice(0, blows)
    .reduce((sum, glory) => sum + glory, 0);
}

function gloryOfWilds(onslaught: Onslaught): number {
  const { turn } = onslaught;
  return wildsOf(turn).reduce(
    (sum, wild) => sum + gloryForHarm(turn, wild, turn.active, mostHarmTo(wild, onslaught)),
    0,
  );
}

/** What the enemy may collect, when its next turn begins, from places that the side does not know of. */
function hiddenIncome(state: Conquest, side: Side): number {
  if (state.active !== side || state.seenBy !== side) return 0;
  const { glory, forays } = rulesOf(state);
  const { blue, red } = state.sides;
  // Heroes' levels are no secret, and each stands for a shrine.
  const shrines = forays
    ? Math.max(0, (blue.level ?? 0) + (red.level ?? 0) - Object.keys(state.shrines).length)
    : lairsInFog(state, side).length;
  return shrines * glory.shrine * worthOfAge(state) + roomForCities(state, side) * glory.city;
}

/** No square as wide as the cities' spacing holds two, so any grid of them caps how many the fog can hide. */
function roomForCities(state: Conquest, side: Side): number {
  const sight = sightOf(state, side);
  const sites = Atlas.of(state).tiles.filter((at) => !sight.has(at) && !whyNotFound(state, at, side));
  const { citySpacing } = rulesOf(state);
  const shifts = Array.from({ length: citySpacing }, (_, shift) => shift);
  const band = (place: number, shift: number): number => Math.floor((place + shift) / citySpacing);
  const squares = (dx: number, dy: number): number =>
    new Set(sites.map((at) => `${band(xOf(at), dx)},${band(yOf(at), dy)}`)).size;
  return Math.min(...shifts.flatMap((dx) => shifts.map((dy) => squares(dx, dy))));
}
