import { artsOf } from '@lairlands/core/conquest/arts';
import { recruitRow, recruitsOf } from '@lairlands/core/conquest/units';
import { type Measure, row } from '../Measure.ts';
import { median, share } from '../statistics.ts';
import { type Played, score } from './playBout.ts';

/** Whether the winner was level or behind when some round of the last third ended, the final one aside. */
function cameBack({ leads, rounds, outcome }: Played): boolean {
  const sign = outcome?.winner === 0 ? 1 : -1;
  return leads.slice(Math.floor((2 * rounds) / 3), -1).some((lead) => sign * lead <= 0);
}

/** What only a ruleset with ages is held to. */
export function measureAges(played: readonly Played[], mirror: readonly Played[], rules: number): Measure[] {
  const sides = mirror.flatMap(({ picks, arts, recruited }) =>
    picks.map(({ faction }, seat) => ({ faction, arts: arts[seat] ?? [], recruited: recruited[seat] ?? [] })),
  );
  const decided = mirror.filter(({ outcome }) => outcome?.winner !== undefined);
  return [
    row(
      'lateLeadChange',
      'The winner was level or behind in the last third',
      share(decided.map((bout) => Number(cameBack(bout)))),
      [0.35, 1],
    ),
    row(
      'idleLeader',
      'An idle half-time leader wins',
      share(played.flatMap((bout) => (bout.idler === undefined ? [] : score(bout, bout.idler)))),
      [0, 0.02],
    ),
    row('medianOrders', 'Median orders', median(mirror.map(({ orders }) => orders)), [0, 500], {
      unit: 'number',
    }),
    ...artsOf({ rules }).map((art) =>
      row(
        art,
        `Sides that learn ${art}`,
        share(sides.map(({ arts }) => Number(arts.includes(art)))),
        [0.1, 0.9],
        { group: 'artsLearned' },
      ),
    ),
    ...recruitsOf({ rules }).map((kind) => {
      const { needs, faction } = recruitRow({ rules }, kind);
      const able = sides.filter(
        (side) => (!needs || side.arts.includes(needs)) && (!faction || side.faction === faction),
      );
      return row(
        kind,
        `Sides that could recruit ${kind} and did`,
        share(able.map(({ recruited }) => Number(recruited.includes(kind)))),
        [0.2, 1],
        { group: 'unitsRecruited' },
      );
    }),
  ];
}
