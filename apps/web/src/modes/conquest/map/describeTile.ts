import { monsterProfile } from '@lairlands/core/battle';
import type { Conquest, Side } from '@lairlands/core/conquest';
import { shownHP, unitTitle } from '@lairlands/core/conquest/chronicle';
import { isCapital } from '@lairlands/core/conquest/economy';
import { sightOf } from '@lairlands/core/conquest/fog';
import { Atlas, type Coord, IMPROVEMENTS, isLand } from '@lairlands/core/conquest/map';
import { unitsAt } from '@lairlands/core/conquest/units';

/** A tile in words: "e4, hills, your Archer, 35 HP". */
export function describeTile(state: Conquest, at: Coord, reader: Side | undefined): string {
  const whose = (side: Side): string => (side === reader ? 'your' : `${side}’s`);
  const terrain = Atlas.of(state).terrainAt(at);
  const [city, shrine, monster] = [state.cities[at], state.shrines[at], state.lairs[at]?.monster];
  return [
    at,
    terrain,
    state.seenBy && !sightOf(state, state.seenBy).has(at) && 'under fog',
    state.improved[at] && isLand(terrain) && IMPROVEMENTS[terrain],
    city && `${whose(city.owner)} ${isCapital(state, at) ? 'capital' : 'city'} ${city.name}`,
    shrine && `${whose(shrine)} shrine`,
    monster && `lair of ${monster.name} the ${monsterProfile(monster.kind).title}, ${monster.hp} HP`,
    ...unitsAt(state, at).map(
      (unit) =>
        `${whose(unit.side)} ${unit.kind === 'hero' ? 'hero ' : ''}${unitTitle(state, unit)}, ${shownHP(unit.hp)} HP`,
    ),
  ]
    .filter(Boolean)
    .join(', ');
}
