import type { Examples, Scene } from '../Example.ts';
import { BRONZE_AGE, bronzeAge, endOfAge, ironAge } from '../fixtures/ages.ts';
import { attackIn, idOf, inForay, sealedLair, skirmish, stateOf } from '../fixtures/field.ts';
import { endTurn } from '../fixtures/matches.ts';
import type { Played } from '../fixtures/Played.ts';
import { match } from '../scenes.tsx';
import { click, clickTile, see, tapTile } from '../steps.ts';

/** Blue's screen while something happens, since only what is seen live is played out. */
function live(
  played: Played<'conquest'>,
  happen: (played: Played<'conquest'>) => unknown,
  words: string,
): Scene {
  return match(played, 0, {}, see('Round'), () => happen(played), see(words));
}

function endRound(played: Played<'conquest'>): Played<'conquest'> {
  return played.order(endTurn()).order(endTurn());
}

function fightOn(played: Played<'conquest'>): void {
  while (stateOf(played).foray) played.order({ type: 'endRound' });
}

function sacrifice(): Scene {
  const played = bronzeAge({
    blue: { ...BRONZE_AGE.blue, pick: { ...BRONZE_AGE.blue.pick, faction: 'aztecs' } },
  });
  return live(played, () => played.order({ type: 'decree', unit: idOf(played, 'worker') }), 'is sacrificed');
}

export const CONQUEST_FIELD: Examples = {
  Dragon: () => match(ironAge(), 0, {}, clickTile('f6'), see('Your share')),
  'The Dragon wakes': () => live(bronzeAge({ round: endOfAge(2) }), endRound, 'The Dragon wakes at'),
  'Wilds stir': () => live(ironAge(), endRound, 'burns all around'),
  'Wilds recalled': () =>
    match(endRound(ironAge()), 0, {}, click('Their last turn'), see('burns all around')),
  Splash: () => match(skirmish(), 0, {}, clickTile('d4'), tapTile('f3'), see('Splash')),
  'Sealed lair': () => match(sealedLair(), 0, {}, clickTile('f6'), see('Sealed until')),
  'Hero with gifts': () => match(ironAge(), 0, {}, clickTile('e7'), see('Level 2')),
  Sacrifice: sacrifice,
  Foray: () => match(inForay(), 0, {}, see('Take a die')),
  'Foray: the rival’s': () => match(inForay(), 1, {}, see('Watch')),
  'Foray: watched': () => match(inForay(), 'spectator', {}, click('Watch'), see('Back to the map')),
  'Foray: broken off': () => live(inForay(), fightOn, 'The fight is broken off'),
  'Foray: won': () => live(inForay(0.01), attackIn, 'Choose later'),
};
