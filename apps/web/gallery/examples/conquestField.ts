import type { Examples, Scene } from '../Example.ts';
import { BRONZE_AGE, bronzeAge, endOfAge, ironAge, ledBy } from '../fixtures/ages.ts';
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
  const played = ledBy('aztecs');
  return live(played, () => played.order({ type: 'decree', unit: idOf(played, 'worker') }), 'is sacrificed');
}

/** Blue's Jaguar on e7 is hurt, and can kill red's Rider on f7. */
function feeding(): Scene {
  const played = ledBy(
    'aztecs',
    { units: [['jaguar', 'e7', 0.3]] },
    { red: { ...BRONZE_AGE.red, units: [['rider', 'f7', 0.05]] } },
  );
  return live(played, () => played.order({ type: 'act', unit: idOf(played, 'jaguar'), at: 'f7' }), 'feeds');
}

function pillage(): Scene {
  const played = ledBy('barbarians', { units: [['reaver', 'h9']] });
  return live(
    played,
    () => played.order({ type: 'toil', unit: idOf(played, 'reaver'), at: 'h9' }),
    'pillages',
  );
}

function harvest(): Scene {
  const played = ledBy('sumerians');
  return live(played, () => played.order({ type: 'decree' }), 'for the harvest');
}

/** Raiders close in on blue's city on g2, and one is still beside its lair. */
function raid(): Scene {
  const wilds = [
    ['gremlin', 'i4'],
    ['skeleton', 'h2'],
    ['ogre', 'i3'],
    ['gremlin', 'h1'],
  ] as const;
  return match(bronzeAge({ wilds }), 0, {}, click('Threats'), clickTile('h3'), see('the gates of'));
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
  Feeding: feeding,
  Pillaging: pillage,
  Harvest: harvest,
  Raid: raid,
  Foray: () => match(inForay(), 0, {}, see('Take a die')),
  'Foray: the rival’s': () => match(inForay(), 1, {}, see('Watch')),
  'Foray: watched': () => match(inForay(), 'spectator', {}, click('Watch'), see('Back to the map')),
  'Foray: broken off': () => live(inForay(), fightOn, 'The fight is broken off'),
  'Foray: won': () => live(inForay(0.01), attackIn, 'Choose later'),
};
