import { type Conquest, type StagedSide, type Staging, stage } from '@lairlands/core/conquest';

type Army = StagedSide['units'];

/** Open land in the second round, with the capitals in far corners. Units are numbered from `b1` and `r1`. */
export function openField(blue: Army, red: Army = [], change: Partial<Staging> = {}): Conquest {
  return stage({
    rules: 2,
    terrain: Array.from({ length: 11 }, () => '.'.repeat(11)),
    round: 2,
    blue: {
      pick: { faction: 'greeks', hero: 'warrior', name: 'Ada' },
      gold: 500,
      cities: ['a1'],
      units: blue,
    },
    red: { pick: { faction: 'romans', hero: 'thief', name: 'Rex' }, gold: 500, cities: ['k11'], units: red },
    ...change,
  });
}
