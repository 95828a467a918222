import { heroProfile } from '../../../battle/roster.ts';
import { sure } from '../../../records.ts';
import type { Positions } from '../../Game.ts';
import type { ConquestTypes } from '../conquest.ts';
import { SIDES, type Side, type SideState, seatOf, type World } from '../state.ts';
import type { ConquestPick } from './setUp.ts';

function withNames(world: World, picks: readonly ConquestPick[]): World {
  const named = (side: Side): SideState => {
    const own = world.sides[side];
    return { ...own, hero: { ...own.hero, name: sure(picks[seatOf(side)], 'a pick').name } };
  };
  return { ...world, sides: { blue: named('blue'), red: named('red') } };
}

/** What each side remembers under fog is part of a position. Its standing orders are its player's, and stay behind. */
export const POSITIONS: Positions<ConquestTypes> = {
  take: ({ standing, standingGiven, undo, ...world }) => {
    const picks = SIDES.map((side, seat): ConquestPick => {
      const { faction, hero } = world.sides[side];
      return { faction, hero: hero.kind, name: sure(heroProfile(hero.kind).names[seat], 'a name') };
    });
    return { position: withNames(world, picks), picks };
  },
  resume: (position, picks) => ({
    ok: true,
    state: withNames(position, picks),
    events: [{ type: 'turnBegan', side: position.active, round: position.round }],
  }),
};
