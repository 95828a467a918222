import { FairDice, NO_DICE, oneOf } from '@lairlands/core';
import {
  HERO_KINDS,
  heroProfile,
  MONSTER_KINDS,
  monsterProfile,
  playChoice,
  startBattle,
} from '@lairlands/core/battle';
import { playOrder } from '@lairlands/core/conquest';
import { expect, test } from 'vitest';
import { positionFrom } from '../../core/test/conquest/conquestFrom.ts';
import { chanceToDeal, chanceToFall, prospectOf } from '../src/battle/reckon.ts';
import { hardestBlow } from '../src/conquest/Dangers.ts';
import { targetsNear } from '../src/conquest/options.ts';

// A bot weighs thousands of options a turn, and so reckons without playing. These hold it to what playing does.

const TRIES = 3000;
/** Four standard errors, at the worst. */
const NOISE = 2 / Math.sqrt(TRIES);

/** The damage that `victim` takes in each of many plays of one choice, which is the hero's last of a round. */
function damagesOf(hero, monster, choice, victim) {
  const dice = new FairDice(`${hero} ${monster} ${choice}`);
  const { battle } = startBattle({
    hero: { kind: hero, name: 'Ada', hp: heroProfile(hero).hitPoints },
    monster: { kind: monster, name: 'Mog', hp: monsterProfile(monster).hitPoints },
    monsterSkills: true,
    lastRound: 9,
  });
  const plays = Array.from({ length: TRIES }, () => playChoice({ ...battle, turnsLeft: 1 }, choice, dice));
  const damages = plays.map(({ events }) =>
    events.reduce(
      (sum, { type, who, amount }) => sum + (type === 'wounded' && who === victim ? amount : 0),
      0,
    ),
  );
  return { battle, shareOver: (least) => damages.filter((damage) => damage >= least).length / TRIES };
}

test.each(HERO_KINDS.flatMap((hero) => ['attack', 'skill'].map((choice) => [hero, choice])))(
  'a %s’s %s deals each amount as often as reckoned',
  (hero, choice) => {
    const { shareOver } = damagesOf(hero, 'ogre', choice, 'monster');
    const prospect = prospectOf(heroProfile(hero), choice);
    for (const least of [1, 30, 40, 50, 120])
      expect(Math.abs(shareOver(least) - chanceToDeal(prospect, least))).toBeLessThan(NOISE);
  },
);

test.each(MONSTER_KINDS)('a %s takes each amount as often as reckoned', (monster) => {
  const { battle, shareOver } = damagesOf('sorceress', monster, 'attack', 'hero');
  for (const least of [1, 25, 40, 55, 70])
    expect(Math.abs(shareOver(least) - chanceToFall(battle, least))).toBeLessThan(NOISE);
});

test('the unit that a bot aims at in a stack is the one that takes the blow', () => {
  const dice = new FairDice('stacks');
  for (let trial = 0; trial < 100; trial++) {
    const unit = () => `${oneOf(dice, ['w', 'a', 'k', 's', 'K'])}:${oneOf(dice, [5, 10, 15])}`;
    const state = positionFrom(`W ${unit()}+${unit()}+k:10+${unit()}`);
    const { units } = playOrder(state, { type: 'act', unit: 'b1', at: 'b1' }, NO_DICE).state;
    const struck = Object.values(state.units).filter(({ id, hp }) => units[id]?.hp !== hp);
    expect(targetsNear({ state, enemy: 'red' }, state.units.b1, 1)).toEqual(struck);
  }
});

test.each(HERO_KINDS)('a %s is feared for the most that it can deal in a turn', (hero) => {
  for (const skillReady of [1, 9]) {
    const start = positionFrom('H k:500', { starter: 'red', blue: { hero, skillReady } });
    const dealtBy = (types) =>
      500 -
      types.reduce(
        (state, type) => playOrder(state, { type, unit: 'b1', at: 'b1' }, NO_DICE).state ?? state,
        start,
      ).units.r1.hp;
    expect(hardestBlow(start, start.units.b1)).toBe(Math.max(dealtBy(['act']), dealtBy(['skill', 'act'])));
  }
});
