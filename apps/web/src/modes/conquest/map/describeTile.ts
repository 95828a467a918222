import { monsterProfile } from '@lairlands/core/battle';
import type { Conquest, Side } from '@lairlands/core/conquest';
import { TRIAL_TITLES } from '@lairlands/core/conquest/ages';
import { shownHP, unitTitle, wildTitle } from '@lairlands/core/conquest/chronicle';
import { isCapital } from '@lairlands/core/conquest/economy';
import { sightOf } from '@lairlands/core/conquest/fog';
import { Atlas, type Coord, IMPROVEMENTS, isLand, stepsBetween } from '@lairlands/core/conquest/map';
import { unitsAt } from '@lairlands/core/conquest/units';
import { landingOf, wildsOf } from '@lairlands/core/conquest/wilds';
import { wallsOn } from './ground/sceneryOf.ts';
import { trialsOn } from './trialsOn.ts';

/** The wild on a tile, and those that will step on it or strike it when the round ends. */
function describeWilds(state: Conquest, at: Coord): string[] {
  return wildsOf(state).flatMap((wild) => {
    const [title, landing] = [wildTitle(wild.kind), landingOf(state, wild)];
    if (wild.at === at)
      return `${title}, ${shownHP(wild.hp)} HP, ${landing === at ? 'staying' : `bound for ${landing}`}`;
    if (landing === at) return `the ${title}’s next step`;
    return stepsBetween(landing, at) === 1 ? `in the ${title}’s reach` : [];
  });
}

/** A tile in words: "e4, hills, your Archer, 35 HP". */
export function describeTile(state: Conquest, at: Coord, reader: Side | undefined): string {
  const whose = (side: Side): string => (side === reader ? 'your' : `${side}’s`);
  const terrain = Atlas.of(state).terrainAt(at);
  const [city, shrine, lair] = [state.cities[at], state.shrines[at], state.lairs[at]];
  const monster = lair?.monster;
  return [
    at,
    terrain,
    state.seenBy && !sightOf(state, state.seenBy).has(at) && 'under fog',
    state.improved[at] && isLand(terrain) && IMPROVEMENTS[terrain],
    city && `${whose(city.owner)} ${isCapital(state, at) ? 'capital' : 'city'} ${city.name}`,
    wallsOn(state, at) && 'walled',
    shrine && `${whose(shrine)} shrine`,
    monster && `lair of ${monster.name} the ${monsterProfile(monster.kind).title}, ${monster.hp} HP`,
    lair && lair.opens > state.round && `sealed until round ${lair.opens}`,
    ...unitsAt(state, at).map(
      (unit) =>
        `${whose(unit.side)} ${unit.kind === 'hero' ? 'hero ' : ''}${unitTitle(state, unit)}, ${shownHP(unit.hp)} HP`,
    ),
    ...(isLand(terrain) ? describeWilds(state, at) : []),
    ...trialsOn(state, reader ?? state.active, at).map((kind) => `scores for ${TRIAL_TITLES[kind]}`),
  ]
    .filter(Boolean)
    .join(', ');
}
