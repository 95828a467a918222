import { poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { lastStand } from '../../src/modes/duel/lesson/positions.ts';
import { newest } from '../../src/settings/newest.ts';
import type { Examples } from '../Example.ts';
import { ADA, duel, REX, wholeDuel } from '../fixtures/matches.ts';
import { Played } from '../fixtures/Played.ts';
import { match, page } from '../scenes.tsx';
import { click, see, takeDie } from '../steps.ts';

function loser(): number {
  return 1 - (wholeDuel().match.outcome?.winner ?? 0);
}

/** The clock makes blue's one take, and leaves red the die that it needs. */
function outOfTime(): Played<'duel'> {
  const { start } = lastStand(poolDuelRulesOf(newest('duel')));
  return duel()
    .rig(() => start)
    .timeOut()
    .give(0, { type: 'resign' });
}

export const DUEL_PAGES: Examples = {
  'Pick: first edition': () =>
    match(
      Played.open({ mode: 'duel', rules: 1, options: {}, listed: true }, [ADA, REX]),
      0,
      {},
      see('extra HP'),
    ),
  Lesson: () => page('/learn/duel?step=2', {}, see('Read your rival')),
  'Lesson: a die denied': () =>
    page(
      '/learn/duel?step=3',
      {},
      takeDie(6),
      click('Guard'),
      click('Take the 6'),
      see('That take saved you'),
    ),
  'Costliest takes': () => match(wholeDuel(), loser(), {}, click('Review'), see('Better')),
  'Costliest takes: out of time, for a spectator': () =>
    match(outOfTime(), 'spectator', {}, click('Review'), see('the clock made this take')),
  'A costly take in the replay': () =>
    match(wholeDuel(), loser(), {}, click('Review'), click('See it in the replay'), see('Better was')),
};
