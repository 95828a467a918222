import type { Examples } from '../Example.ts';
import {
  ADA,
  conquest,
  endTurn,
  foggyConquest,
  midConquest,
  SQUIRE,
  wholeConquest,
  wholeFirstConquest,
} from '../fixtures/matches.ts';
import type { Played } from '../fixtures/Played.ts';
import { siege } from '../fixtures/siege.ts';
import { match } from '../scenes.tsx';
import { click, closeDialog, see } from '../steps.ts';

function winner(): number {
  return wholeConquest().match.outcome?.winner ?? 0;
}

function outOfTime(): Played<'conquest'> {
  const played = midConquest();
  while (!played.match.outcome) played.timeOut();
  return played;
}

export const CONQUEST_ENDS: Examples = {
  'Victory by glory': () =>
    match(wholeConquest(), winner(), {}, see('Victory'), see(/most glory|wins early/)),
  'Victory by glory: first edition': () =>
    match(wholeFirstConquest(), wholeFirstConquest().match.outcome?.winner, {}, see('glory and led by')),
  'Defeat by glory': () => match(wholeConquest(), 1 - winner(), {}, see('Defeat')),
  'Capital taken': () => match(siege(), 0, {}, see('took the capital')),
  'Round limit': () => match(conquest().play(endTurn), 0, {}, see(/Glory was equal|most glory/)),
  Resigned: () => match(midConquest().give(1, { type: 'resign' }), 0, {}, see('resigned')),
  'Draw agreed': () =>
    match(
      midConquest().give(0, { type: 'offerDraw' }).give(1, { type: 'offerDraw' }),
      0,
      {},
      see('agreed to a draw'),
    ),
  'Out of time': () => match(outOfTime(), 0, {}, see('turns in a row')),
  'Win claimed': () => match(midConquest().give(0, { type: 'claim' }), 0, {}, see('was claimed')),
  Abandoned: () => match(conquest({ clock: 0 }).timeOut(), 1, {}, see('abandoned')),
  'A bot beaten': () =>
    match(conquest({ actors: [ADA, SQUIRE] }).give(1, { type: 'resign' }), 0, {}, see('Play the Knight')),
  'For a spectator': () => match(wholeConquest(), 'spectator', {}, see('wins for')),
  'The last map': () => match(wholeConquest(), 0, {}, closeDialog(), see('Rematch')),
  Replay: () => match(wholeConquest(), 0, {}, closeDialog(), click('Step back'), see('Result')),
  'Replay with fog': () =>
    match(
      foggyConquest().give(1, { type: 'resign' }),
      0,
      {},
      closeDialog(),
      click('Step back'),
      see('Blue’s eyes'),
    ),
};
