import type { Match, MatchEvent } from '@lairlands/core';
import { type HeroKind, MONSTER_KINDS, whyNotChoose } from '@lairlands/core/battle';
import type { Examples } from '../Example.ts';
import { veteranRecord } from '../fixtures/lists.ts';
import { attack, firstThat, fledHunt, hunt, huntThatEnds, openHunt } from '../fixtures/matches.ts';
import type { Played } from '../fixtures/Played.ts';
import { match, page } from '../scenes.tsx';
import { click, see } from '../steps.ts';

function midHunt(): Played<'hunt'> {
  return huntThatEnds('monsterSlain').at(({ game }) => game?.round === 2);
}

/** A Sorceress who only heals outlasts the rounds. */
function endlessHunt(): Played<'hunt'> {
  return firstThat(
    (seed) => hunt(seed, 'sorceress').play(() => ({ type: 'skill' })),
    ({ outcome }) => outcome?.reason === 'roundLimit',
  );
}

/** Just after the monster has answered the hero's skill with its own, and `deed` was among what came of them. */
function afterSkills(hero: HeroKind, deed: MatchEvent<'hunt'>['type']): Played<'hunt'> {
  const fits = ({ outcome }: Match<'hunt'>, events: readonly MatchEvent<'hunt'>[]): boolean =>
    !outcome &&
    events.filter(({ type }) => type === 'skillUsed').length === 2 &&
    events.some(({ type }) => type === deed);
  return firstThat(
    (seed) =>
      hunt(seed, hero).play((battle) => (whyNotChoose(battle, 'skill') ? attack() : { type: 'skill' }), fits),
    ({ outcome }) => !outcome,
  );
}

export const HUNT: Examples = {
  Setup: () => page('/hunt', {}, see('Choose your hero')),
  Pick: () => match(openHunt(), 0, {}, see('Choose your hero')),
  'Spectator before the pick': () => match(openHunt(), 'spectator', {}, see('is choosing a hero')),
  'Own turn': () => match(midHunt(), 0, {}, see('Flee')),
  ...Object.fromEntries(
    MONSTER_KINDS.map((kind) => [
      `Against the ${kind}`,
      () =>
        match(
          firstThat(
            (seed) => hunt(seed, 'paladin'),
            ({ game }) => game?.monster.kind === kind,
          ),
        ),
    ]),
  ),
  'After a block': () => match(afterSkills('paladin', 'blocked'), 0, {}, see('Blocked')),
  'After a long exchange': () => match(afterSkills('thief', 'healed'), 0, {}, see('You use')),
  'About the monster': () => {
    const played = midHunt();
    return match(played, 0, {}, click(played.match.game?.monster.name ?? ''), see('of attacks'));
  },
  Coach: () => match(midHunt(), 0, {}, click('Coach'), see('Best · ')),
  Spectator: () => match(midHunt(), 'spectator', { watching: 2 }, see('Round 2')),
  Victory: () =>
    match(
      huntThatEnds('monsterSlain'),
      0,
      { api: { record: async () => ({ ok: true, ...veteranRecord() }) } },
      see('Your streak'),
    ),
  Defeat: () => match(huntThatEnds('heroFell'), 0, {}, see('Defeat')),
  Fled: () => match(fledHunt(), 0, {}, see('Fled')),
  'Round limit': () => match(endlessHunt(), 0, {}, see('A draw')),
  Abandoned: () => match(hunt().order(attack()).timeOut(), 0, {}, see('left unfinished')),
  'End for a spectator': () =>
    match(huntThatEnds('monsterSlain'), 'spectator', { watching: 1 }, see('Stay here')),
  Review: () => match(huntThatEnds('monsterSlain'), 0, {}, click('Review')),
  Replay: () => match(huntThatEnds('monsterSlain'), 0, {}, click('Step back'), see('Result')),
};
