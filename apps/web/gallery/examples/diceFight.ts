import type { Examples } from '../Example.ts';
import { ADA, OWN_PICK } from '../fixtures/matches.ts';
import { Played } from '../fixtures/Played.ts';
import { type FightSetup, runInFight } from '../fixtures/runInFight.ts';
import { match } from '../scenes.tsx';
import { click, see, seeElement, takeDie } from '../steps.ts';

export function diceFight(setup: FightSetup): Played<'delve'> {
  const played = Played.open({ mode: 'delve', options: { depth: 1 }, listed: true }, [ADA]);
  played.pick(0, { hero: setup.hero ?? 'warrior', name: OWN_PICK.name });
  return played.rigged(runInFight(setup, played.match.game?.hero.name));
}

/** As much as a fight can hold. */
function crowded(): Played<'delve'> {
  return diceFight({
    hero: 'thief',
    kit: { techniques: ['envenom', 'backstab', 'hamstring'], sharpened: ['skill'] },
    foes: [
      { kind: 'wraith', burning: 12, poisoned: 24 },
      { kind: 'gremlin', stunned: 1 },
      { kind: 'gremlinKing', guard: 25, might: 6, open: 2 },
    ],
    own: { guard: 12, poisoned: 2 },
    fight: {
      round: 7,
      dice: [1, 1, 2, 3, 4, 5, 6, 6],
      resting: { hamstring: 8 },
      next: { fewer: 1, banked: [6], hexed: false },
    },
  });
}

export const DICE_FIGHT: Examples = {
  'First lesson': () =>
    match(
      diceFight({ foes: [{ kind: 'ogre' }], fight: { dice: [2, 4, 5] } }),
      0,
      {},
      takeDie(5),
      see('Give it to an action'),
    ),
  'Choosing a target': () => match(crowded(), 0, {}, takeDie(4), click('Attack'), see('choose a monster')),
  'Lethal ending': () =>
    match(
      diceFight({
        hero: 'paladin',
        floor: 2,
        foes: [{ kind: 'dragon' }],
        own: { hp: 1 },
        fight: { round: 3, dice: [1, 3, 6] },
      }),
      0,
      {},
      click('End round'),
      see('You would fall'),
    ),
  Spectator: () => match(crowded(), 'spectator', {}, click('Half there'), seeElement('[role="tooltip"]')),
};
