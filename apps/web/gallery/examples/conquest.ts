import { HOUR, type Match, type MatchEvent } from '@lairlands/core';
import type { Conquest, Side, UnitKind } from '@lairlands/core/conquest';
import { plansOf } from '@lairlands/core/conquest/advice';
import { unitsOf } from '@lairlands/core/conquest/units';
import type { Examples, Scene, Step } from '../Example.ts';
import { bronzeAge, ironAge } from '../fixtures/ages.ts';
import {
  conquest,
  endTurn,
  foggyConquest,
  midConquest,
  OWN_PICK,
  openConquest,
  wholeFirstConquest,
} from '../fixtures/matches.ts';
import type { Played } from '../fixtures/Played.ts';
import { siege } from '../fixtures/siege.ts';
import { match, page } from '../scenes.tsx';
import { click, clickTile, pointAtTile, see, seeElement } from '../steps.ts';

function gameIn({ match }: Played<'conquest'>): Conquest {
  if (!match.game) throw new Error('The fixture has not begun.');
  return match.game;
}

function tileOf(state: Conquest, kind: UnitKind, side: Side = 'blue'): string {
  return unitsOf(state, side).find((unit) => unit.kind === kind)?.at ?? '';
}

/** Blue's screen, after steps that depend on where things stand. */
function onMap(played: Played<'conquest'>, steps: (state: Conquest) => Step[]): Scene {
  return match(played, 0, {}, ...steps(gameIn(played)));
}

/** A unit of blue's that stands alone, and an enemy that it can strike. */
function blowIn(state: Conquest | undefined): [from: string, to: string] | undefined {
  if (state?.active !== 'blue' || state.fight) return undefined;
  for (const unit of unitsOf(state, 'blue').filter(({ at }) => state.stacks[at]?.length === 1))
    for (const [at, { forecast }] of plansOf(state, unit, false))
      if (forecast && at !== unit.at) return [unit.at, at];
  return undefined;
}

function inFight(): Played<'conquest'> {
  return wholeFirstConquest().at(({ game }) => game?.active === 'blue' && game.fight?.battle.round === 2);
}

function winsFight(_: Match<'conquest'>, events: readonly MatchEvent<'conquest'>[]): boolean {
  return events.some((event) => event.type === 'shrineTaken' && event.side === 'blue');
}

/** The result is told only to a player who sees the last blow fall. */
function fightWon(): Scene {
  const before = wholeFirstConquest().at(winsFight, 1);
  const last = wholeFirstConquest().at(winsFight).log.steps.at(-1);
  return match(before, 0, {}, () => last && before.give(last.seat, last.command), see('The lair is yours'));
}

export const CONQUEST: Examples = {
  'Setup: a friend': () => page('/conquest', {}, see('Time for a turn')),
  'Setup: fog': () => page('/conquest', {}, click('Fog of war'), see('After the end')),
  'Setup: the computer': () => page('/computer', {}, see('Start the match')),
  Pick: () => match(openConquest(), 0, {}, see('Choose your people')),
  'Waiting for the rival’s pick': () => match(openConquest().pick(0, OWN_PICK), 0, {}, see('You picked')),
  'First turn': () => match(conquest(), 0, {}, see('Your turn')),
  'Largest map': () => match(conquest({ size: 17 }), 0, {}, see('Your turn')),
  'Own turn': () => match(midConquest(), 0, {}, see('Your turn')),
  'Bronze Age': () => match(bronzeAge(), 0, {}, see('Your turn')),
  'Iron Age': () => match(ironAge(), 0, {}, see('Your turn')),
  'First edition': () => match(conquest({ rules: 1 }), 0, {}, see('Your turn')),
  'Rival’s turn': () => match(midConquest(), 1, {}, see('It is their turn')),
  Spectator: () => match(midConquest(), 'spectator', { watching: 5 }, see('Army')),
  Fog: () => match(foggyConquest(), 0, {}, see('Your turn')),
  'Fog: spectator kept out': () => match(conquest({ fog: true }), 'spectator', {}, see('behind the fog')),
  'Fog: spectator kept behind': () => match(foggyConquest(), 'spectator', {}, see('behind the players')),
  'Selected hero': () => onMap(bronzeAge(), (state) => [clickTile(tileOf(state, 'hero')), see('Armor')]),
  'Selected Settler': () =>
    onMap(conquest(), (state) => [clickTile(tileOf(state, 'settler')), see('Found a city')]),
  'Selected Worker': () =>
    onMap(conquest(), (state) => [clickTile(tileOf(state, 'worker')), see('Work by itself')]),
  'Selected enemy': () =>
    onMap(conquest(), (state) => [clickTile(tileOf(state, 'hero', 'red')), see('hero.')]),
  'Selected lair': () =>
    onMap(conquest(), ({ lairs }) => [clickTile(Object.keys(lairs)[0] ?? ''), see('The slayer gains')]),
  'Selected lair: first edition': () =>
    onMap(conquest({ rules: 1 }), ({ lairs }) => [clickTile(Object.keys(lairs)[0] ?? ''), see('to slay it')]),
  'Aiming a blow': () =>
    onMap(bronzeAge(), (state) => {
      const [from, to] = blowIn(state) ?? ['', ''];
      return [clickTile(from), pointAtTile(to), see('HP left')];
    }),
  'Offer to move here': () =>
    onMap(conquest(), (state) => [
      clickTile(tileOf(state, 'settler')),
      clickTile(state.sides.blue.capital),
      see('Settler here'),
    ]),
  Menu: () => match(conquest(), 0, {}, click('Menu'), see('Notifications')),
  Recruiting: () => onMap(conquest(), ({ sides }) => [clickTile(sides.blue.capital), see('Recruit in')]),
  Threats: () => match(midConquest(), 0, {}, click('Threats'), seeElement('[aria-pressed="true"]')),
  'Their last turn': () =>
    match(midConquest(), 0, {}, click('Their last turn'), seeElement('[aria-pressed="true"]')),
  'Idle units at the end of a turn': () => match(conquest(), 0, {}, click('End turn'), see('no orders')),
  'Draw offered': () => match(midConquest().give(1, { type: 'offerDraw' }), 0, {}, see('Decline')),
  'Lair fight': () => match(inFight(), 0, {}, see('Withdraw')),
  'Lair fight: the rival’s': () => match(inFight(), 1, {}, see('Fighting on')),
  'Lair fight: won': fightWon,
  'Alarm: siege': () =>
    match(
      siege().at(({ game }) => game?.active === 'red' && game.sides.red.siege > 0),
      1,
      {},
      seeElement('[role="alert"]'),
    ),
  'Alarm: glory': () => {
    const { outcome, game } = wholeFirstConquest().match;
    const loser = 1 - (outcome?.winner ?? 0);
    const late = wholeFirstConquest().at((earlier) => earlier.game?.round === game?.round);
    return match(late, loser, {}, seeElement('[role="alert"]'));
  },
  'Alarm: last day': () => {
    const played = conquest({ clock: 0 }).order(endTurn());
    return match(played, 1, { now: (played.match.deadline ?? 0) - 3 * HOUR }, see('You lose if'));
  },
};
