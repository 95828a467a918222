import { doorsOf, pathOf, type Room, type Run } from '@lairlands/core/delve';

/** `here` is the last room entered. A room `ahead` can still be reached, and one that is `closed` cannot. */
export type Standing = 'passed' | 'here' | 'open' | 'ahead' | 'closed';

/** From 0 to 1: along the way to the boss, and across the lanes. */
export interface Spot {
  readonly along: number;
  readonly across: number;
}

export interface Place extends Spot {
  readonly id: string;
  readonly row: number;
  readonly lane: number;
  readonly room: Room;
  readonly standing: Standing;
}

export interface Way {
  readonly from: Spot & { readonly id: string };
  readonly to: Place;
  readonly standing: Exclude<Standing, 'here'>;
}

/** The stairs take this much of a row's room, and the boss this much more than one. */
const STAIRS = 0.7;
const BOSS = 0.3;

function lengthOf({ map }: Run): number {
  return STAIRS + map.length + BOSS;
}

export function stairsOf(run: Run): Way['from'] {
  return { id: 'stairs', along: STAIRS / 2 / lengthOf(run), across: 0.5 };
}

/** The floor's rooms, row by row, with where each is drawn and how it stands to the hero. */
export function placesOf(run: Run): Place[] {
  const path = pathOf(run);
  let reached = run.result ? [] : doorsOf(run);
  return run.map.flatMap((rooms, row) => {
    const lanes = reached;
    if (row >= path.length) reached = lanes.flatMap((lane) => rooms[lane]?.doors ?? []);
    const standingOf = (lane: number): Standing => {
      if (path[row] === lane) return row === path.length - 1 ? 'here' : 'passed';
      if (row < path.length || !lanes.includes(lane)) return 'closed';
      return row === path.length && run.stage.type === 'doors' ? 'open' : 'ahead';
    };
    return rooms.map((room, lane) => ({
      id: `${row} ${lane}`,
      row,
      lane,
      room,
      standing: standingOf(lane),
      along: (STAIRS + row + 0.5 + (room.kind === 'boss' ? BOSS / 2 : 0)) / lengthOf(run),
      across: (lane + 0.5) / rooms.length,
    }));
  });
}

function standingOfWay(from: Standing, to: Standing): Way['standing'] {
  if (from === 'closed' || to === 'closed') return 'closed';
  if (to === 'passed' || to === 'here') return 'passed';
  return to;
}

export function waysOf(run: Run, places: readonly Place[]): Way[] {
  return places.flatMap((to): Way[] => {
    if (to.row === 0) return [{ from: stairsOf(run), to, standing: standingOfWay('passed', to.standing) }];
    return places
      .filter(({ row, room }) => row === to.row - 1 && room.doors.includes(to.lane))
      .map((from) => ({ from, to, standing: standingOfWay(from.standing, to.standing) }));
  });
}

/** The ways that lead on from a room, as far as the boss. */
export function waysBeyond(ways: readonly Way[], place: Place): Way[] {
  const reached = new Set([place.id]);
  return ways.filter(({ from, to }) => reached.has(from.id) && reached.add(to.id));
}
