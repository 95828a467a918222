import { ageOf } from '../ages/ages.ts';
import { artsOf, knows } from '../arts/arts.ts';
import { artRow, decreeOf, perksOf } from '../arts/perks.ts';
import { citiesOf, isCapital } from '../economy/cities.ts';
import type { Art } from '../kinds.ts';
import { Atlas } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, SideState, UnitState } from '../state.ts';
import { isMilitary, isOccupied, recruitRow, recruitsFor } from '../units/units.ts';

// What the side on turn could still do before it moves. Gold is left out: fog hides it, and a turn can earn more.

/** Whether it can still consult the Oracle. */
export function hasOracle(turn: Conquest): boolean {
  return !turn.sides[turn.active].decree && decreeOf(turn, turn.active)?.deed?.type === 'oracle';
}

export function artsWithinReach(turn: Conquest): Art[] {
  const mayStudy = turn.sides[turn.active].studied !== turn.round;
  const latest = hasOracle(turn) ? ageOf(turn) + 1 : mayStudy ? ageOf(turn) : 0;
  return artsOf(turn).filter((art) => !knows(turn, turn.active, art) && artRow(turn, art).age <= latest);
}

/** Those that wait, and those of a lair cleared this turn that help others than the hero, whose turn that would end. */
function giftsWithinReach(turn: Conquest): NonNullable<SideState['gifts']> {
  const { hero, level = 0, gifts = [] } = turn.sides[turn.active];
  const levels = rulesOf(turn).forays?.gifts[hero.kind] ?? [];
  const next = levels[level]?.filter(({ perk }) => perk.type === 'force' && !perk.of) ?? [];
  return [...levels.slice(gifts.length, level).flat(), ...next].map(({ technique }) => technique);
}

function withOwn(turn: Conquest, change: Partial<SideState>): Conquest {
  return { ...turn, sides: { ...turn.sides, [turn.active]: { ...turn.sides[turn.active], ...change } } };
}

export function withGifts(turn: Conquest): Conquest {
  const { gifts = [] } = turn.sides[turn.active];
  return rulesOf(turn).forays ? withOwn(turn, { gifts: [...gifts, ...giftsWithinReach(turn)] }) : turn;
}

export function withArts(turn: Conquest): Conquest {
  const { arts = [] } = turn.sides[turn.active];
  return rulesOf(turn).arts ? withOwn(turn, { arts: [...arts, ...artsWithinReach(turn)] }) : turn;
}

export function withDecree(turn: Conquest): Conquest {
  const { decree = 'force' } = turn.sides[turn.active];
  return rulesOf(turn).decrees ? withOwn(turn, { decree }) : turn;
}

/** The position with all of it done at once, which is more than any one turn allows. */
export function prepared(turn: Conquest): Conquest {
  // The arts come first, since the Oracle's are within reach only while the decree is still to be given.
  return withDecree(withArts(withGifts(turn)));
}

/** For each city, the soldiers of which a Levy could raise one and send it off at once. */
export function leviesOf(turn: Conquest): UnitState[][] {
  const side = turn.active;
  if (perksOf(turn, side, 'levy').length === 0) return [];
  const kinds = recruitsFor(turn, side).filter((kind) => {
    const { needs } = recruitRow(turn, kind);
    return isMilitary({ kind }) && (!needs || knows(turn, side, needs));
  });
  return citiesOf(turn, side)
    .filter((city) => !turn.cities[city]?.busy)
    .map((city) => {
      const around = isCapital(turn, city) && isOccupied(turn, city, side) ? Atlas.of(turn).exits(city) : [];
      return [city, ...around].flatMap((at) =>
        kinds.map((kind) => ({ id: city, side, kind, at, hp: recruitRow(turn, kind).hp })),
      );
    });
}
