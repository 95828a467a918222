import type { Duties } from '@lairlands/core/conquest';
import type { Examples, Scene, Step } from '../Example.ts';
import { BRONZE_AGE, bronzeAge, ledBy } from '../fixtures/ages.ts';
import type { Played } from '../fixtures/Played.ts';
import { match } from '../scenes.tsx';
import { click, clickTile, see, seeElement } from '../steps.ts';

function unitOn(played: Played<'conquest'>, at: string): string {
  return played.match.game?.stacks[at]?.[0] ?? '';
}

function deselect(): void {
  dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
}

function order(from: string, to: string): Step[] {
  return [
    clickTile(from),
    seeElement('[aria-label="Selected unit"]'),
    clickTile(to),
    deselect,
    see('to plan'),
  ];
}

/** Blue plans during red's turn: two blows at the Rider, a Settler's move, a farm and a recruit. */
function planned(then: (played: Played<'conquest'>) => Step[]): Scene {
  const played = bronzeAge({ wilds: [] }).rig((state) => ({ ...state, active: 'red' }));
  return match(
    played,
    0,
    {},
    ...order('d5', 'f7'),
    ...order('b4', 'b5'),
    ...order('h3', 'h4'),
    clickTile('d2'),
    click('Build a'),
    clickTile('c3'),
    click('Archer'),
    deselect,
    see('5 orders'),
    ...then(played),
  );
}

function openPlan(): void {
  document.querySelector<HTMLElement>('[aria-label="Your plan"] [aria-expanded="false"]')?.click();
}

/** The Rider gets away, to where it could strike the Warrior's new tile. */
function spoil(played: Played<'conquest'>): Step {
  return () =>
    played.order({ type: 'move', unit: unitOn(played, 'f7'), at: 'h6' }).order({ type: 'endTurn' });
}

function onDuty(): Played<'conquest'> {
  const played = bronzeAge();
  const blue: Duties = {
    [unitOn(played, 'b4')]: { type: 'march', to: 'a8' },
    [unitOn(played, 'd2')]: { type: 'work' },
    [unitOn(played, 'h3')]: { type: 'ended', why: 'danger' },
  };
  return played.rig((state) => ({ ...state, standing: { blue } }));
}

export const CONQUEST_ORDERS: Examples = {
  'A plan': () => planned(() => [openPlan]),
  'A plan to give': () => planned((played) => [spoil(played), see('Give plan')]),
  'A plan given': () =>
    planned((played) => [spoil(played), click('Give plan'), seeElement('[aria-label="Held back"]')]),
  Duties: () => match(onDuty(), 0, {}, clickTile('b4'), see('Go on now')),
  Reminder: () =>
    match(
      bronzeAge({ blue: { ...BRONZE_AGE.blue, gifts: [] } }),
      0,
      {},
      click('End turn'),
      see('A gift waits'),
    ),
  Pillage: () =>
    match(ledBy('barbarians', { units: [['reaver', 'h9']] }), 0, {}, clickTile('h9'), see('Pillage')),
};
