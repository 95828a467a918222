import { delveRulesOf } from '@lairlands/core/delve';
import { actionOf, FOES, foreseeReply, foreseeSpend } from '@lairlands/core/fight';
import { describe, expect, test } from 'vitest';
import { type FightSetup, runInFight } from '../gallery/fixtures/runInFight.ts';
import { lessonOf } from '../src/modes/delve/fight/lessons.ts';
import { recapOf } from '../src/modes/delve/fight/recapOf.ts';
import { DelveOrders } from '../src/modes/delve/session/DelveOrders.ts';
import { afterEvent, beatsOf } from '../src/modes/shared/dice/beats.ts';
import { pressAction, pressDie, pressFighter } from '../src/modes/shared/dice/choice.ts';
import { endingOf } from '../src/modes/shared/dice/ending.ts';
import { commonGist, gistOfSpend } from '../src/modes/shared/dice/gist.ts';
import { hindranceOf } from '../src/modes/shared/dice/hindranceOf.ts';
import { conditionsIn } from '../src/modes/shared/dice/Meaning.tsx';
import { actOf, lightsOn, poseOfFoe } from '../src/modes/shared/fight/cues.ts';
import { FOE_STYLES } from '../src/modes/shared/fight/foeStyles.ts';
import { delve } from './fixtures.ts';

const STURDY = { hp: 900, maxHP: 900 };
const OGRE = { kind: 'ogre', step: 0, ...STURDY } as const;

function position(setup: Partial<FightSetup> = {}) {
  const run = runInFight({ foes: [OGRE], own: STURDY, fight: { dice: [1, 5, 6] }, ...setup });
  if (run.stage.type !== 'fight') throw new Error('There is no fight.');
  return { run, rules: delveRulesOf(run).fight, fight: run.stage.fight };
}

function seated(setup?: Partial<FightSetup>) {
  const { run, ...given } = position(setup);
  const table = delve(run);
  const stage = () => table.shown().viewerState.view.game?.stage;
  const onScreen = () => {
    const now = stage();
    return now?.type === 'fight' ? now.fight : undefined;
  };
  return { ...given, ...table, stage, onScreen, give: new DelveOrders(table.session).give };
}

describe('choosing', () => {
  const { rules, fight } = position({ foes: [OGRE, OGRE] });
  const presses = {
    die: (choice) => pressDie(rules, fight, choice, 1),
    action: (choice) => pressAction(rules, fight, choice, 'attack'),
    monster: (choice) => pressFighter(rules, fight, choice, 1),
  } satisfies Record<string, (choice: object) => unknown>;

  test.each([
    ['die', 'action', 'monster'],
    ['die', 'monster', 'action'],
    ['action', 'die', 'monster'],
    ['action', 'monster', 'die'],
    ['monster', 'die', 'action'],
    ['monster', 'action', 'die'],
    ['die', 'monster', 'monster'],
  ] as const)('%s, %s, %s spends on the last press only', (first, second, third) => {
    const one = presses[first]({});
    const two = presses[second](one.choice);
    expect([one.spend, two.spend]).toEqual([undefined, undefined]);
    expect(presses[third](two.choice).spend).toEqual({ die: 5, action: 'attack', target: 1 });
  });

  test('a lone monster needs no choosing, and neither does Guard', () => {
    const lone = position().fight;
    expect(pressAction(rules, lone, { die: 1 }, 'attack').spend).toEqual({
      die: 5,
      action: 'attack',
      target: 0,
    });
    expect(pressFighter(rules, fight, { die: 1 }, 'hero').spend).toEqual({ die: 5, action: 'guard' });
  });

  test('only a monster that was marked first stays marked', () => {
    expect(presses.action({ die: 1, target: 1 }).choice).toEqual({ target: 1 });
    expect(presses.monster({ die: 1, action: 'attack' }).choice).toEqual({});
  });

  test('of a die and an action that do not fit, the later is kept', () => {
    expect(pressDie(rules, fight, { action: 'skill' }, 0)).toEqual({ choice: { die: 0 } });
    expect(pressAction(rules, fight, { die: 0 }, 'skill')).toEqual({ choice: { action: 'skill' } });
  });
});

describe('the cards', () => {
  const gists = (setup: Partial<FightSetup>) => {
    const { rules, fight } = position(setup);
    return fight.foes.map((_, target) => {
      const step = foreseeSpend(rules, fight, { die: 5, action: 'attack', target });
      return { points: gistOfSpend(rules, fight, step), lost: step.fight.foes[target]?.lost };
    });
  };

  test('give a range while the target matters', () => {
    const [plain, open] = gists({ foes: [OGRE, { ...OGRE, open: 1 }] });
    expect(open?.points).toMatchObject([{ word: 'damage', amount: open?.lost }]);
    expect(commonGist([plain?.points ?? [], open?.points ?? []])).toMatchObject([
      { amount: `${plain?.lost}–${open?.lost}` },
    ]);
  });

  test('count a dodge as no damage', () => {
    const all = gists({ foes: [{ kind: 'imp' }, OGRE] });
    expect(commonGist(all.map(({ points }) => points))).toMatchObject([{ amount: `0–${all[1]?.lost}` }]);
  });

  test('tell of a kill and of what it saves, but not unless it is sure', () => {
    const all = gists({ foes: [{ ...OGRE, hp: 1 }, OGRE] }).map(({ points }) => points);
    expect(all[0]?.map(({ word }) => word)).toEqual(['damage', 'kills', 'at stake']);
    expect(commonGist(all).map(({ word }) => word)).toEqual(['damage']);
  });

  test('say why they take no die', () => {
    const { rules, fight } = position();
    const skill = actionOf(rules, fight.hero, 'skill');
    const resting = { ...fight, resting: { skill: 3 } };
    expect([
      hindranceOf(fight, skill, false),
      hindranceOf({ ...fight, dice: [1] }, skill, false),
      hindranceOf({ ...fight, spent: [{ die: 6, action: 'skill' }] }, skill, false),
      hindranceOf(resting, skill, false),
      hindranceOf(resting, skill, true),
      hindranceOf(resting, { ...skill, once: true }, false),
    ]).toEqual([
      undefined,
      'No die fits',
      'Used this round',
      'Resting for 2 rounds',
      'Sealed for 2 rounds',
      'Used for this fight',
    ]);
  });
});

test('an ending is lethal unless a relic would raise the hero or fire would kill first', () => {
  const ending = (setup: Partial<FightSetup>) => {
    const { rules, fight } = position({ own: { hp: 1 }, ...setup });
    return endingOf(rules, fight);
  };
  expect(ending({})).toMatchObject({ cost: 1, result: 'lost', revives: false });
  expect(ending({ kit: { relics: ['feather'] } })).toMatchObject({ result: 'undecided', revives: true });
  expect(ending({ foes: [{ ...OGRE, hp: 1, burning: 1 }] })).toMatchObject({
    cost: 0,
    result: 'won',
    killers: { 0: 'burning' },
  });
});

test('the lessons follow the player through a round', () => {
  const { rules, fight } = position();
  const attacked = foreseeSpend(rules, fight, { die: 5, action: 'attack', target: 0 }).fight;
  expect([
    lessonOf(rules, fight, {})?.at,
    lessonOf(rules, fight, { die: 1 })?.at,
    lessonOf(rules, attacked, {})?.at,
    lessonOf(rules, { ...attacked, dice: [] }, {})?.at,
    lessonOf(rules, { ...fight, round: 3 }, {}),
  ]).toEqual(['dice', 'actions', 'guard', 'end', undefined]);
});

describe('orders', () => {
  test('spends and an undo show before the server answers, and then nothing jumps', async () => {
    const { give, onScreen, shown, answer, table, host } = seated();
    void give({ type: 'spend', die: 5, action: 'attack', target: 0 });
    void give({ type: 'spend', die: 1, action: 'guard' });
    void give({ type: 'undo' });
    expect(onScreen()?.dice).toEqual([1, 6]);
    const predicted = shown().viewerState;
    for (let left = 3; left > 0; left--) {
      await answer();
      expect(shown().viewerState.view.game).toEqual(predicted.view.game);
    }
    expect(table.state.chronicle).toEqual(predicted.chronicle);
    expect(host.notices).toEqual([]);
  });

  test('a die that a spend earns is left to the server, and ends undo', async () => {
    const { give, onScreen, answer } = seated({ hero: 'thief' });
    void give({ type: 'spend', die: 5, action: 'skill', target: 0 });
    const undone = give({ type: 'undo' });
    expect(onScreen()).toMatchObject({ dice: [1, 6], unrolled: 1 });
    await answer();
    await answer();
    expect(await undone).toBe(false);
    expect(onScreen()).toMatchObject({ dice: [1, 6, expect.any(Number)], unrolled: 0 });
  });

  test('a killing blow is seen before the spoils', async () => {
    const { give, onScreen, stage, answer, host, shown } = seated({ foes: [{ ...OGRE, hp: 1 }] });
    void give({ type: 'spend', die: 5, action: 'attack', target: 0 });
    expect(onScreen()?.result).toBe('won');
    await answer();
    expect(onScreen()?.result).toBe('won');
    expect(shown().viewerState.chronicle.at(-1)?.type).toBe('fightEnded');
    host.runOut();
    expect(stage()?.type).toBe('spoils');
  });

  test('the monsters reply one at a time, and the next dice come last', () => {
    const { order, onScreen, host, shown, rules, fight } = seated({ foes: [OGRE, OGRE] });
    const blow = endingOf(rules, fight).cost / 2;
    order({ type: 'endRound' });
    const seen = [];
    do seen.push([shown().coming?.type, STURDY.hp - (onScreen()?.hero.hp ?? 0), onScreen()?.dice.length]);
    while (host.tick());
    expect(seen).toEqual([
      ['acted', 0, 0],
      [undefined, blow, 0],
      ['acted', blow, 0],
      [undefined, 2 * blow, 0],
      [undefined, 2 * blow, rules.heroes.warrior.dice],
    ]);
  });
});

test.each(FOES)('every move of the %s is seen, and leads where the rules do', (kind) => {
  const { rules, fight: start } = position({ foes: [{ kind, burning: 4, poisoned: 2 }] });
  for (const step of rules.foes[kind].pattern.keys()) {
    const fight = { ...start, foes: start.foes.map((foe) => ({ ...foe, step })) };
    const reply = foreseeReply(rules, fight);
    const shown = reply.events.reduce((now, event) => afterEvent(now, event, reply.fight), start);
    const health = ({ hero, foes }: typeof start) => [hero, ...foes].map(({ hp, guard }) => [hp, guard]);
    expect(health(shown)).toEqual(health(reply.fight));

    const cues = beatsOf(reply.events).map((beat) => ({ serial: 0, beat, coming: false }));
    const [fire, move] = ['hurt', 'acted'].map((type) => cues.find(({ beat }) => beat[0].type === type));
    expect(fire && lightsOn(fight, 0, fire)).toEqual([['flames', 'ember']]);
    expect(fight.foes.map((foe) => actOf(fight, 0, foe, move))).not.toEqual(['wait']);
  }
});

test.each([
  ['cinder', 'Spit', 'strike'],
  ['cinder', 'Glow', 'windup'],
  ['cinder', 'Swell', 'guard'],
  ['cinder', 'Explode', 'skill'],
  ['dragon', 'Inhale', 'windup'],
  ['dragon', 'Fire', 'skill'],
] as const)('the %s’s %s is seen in the pose %s', (kind, move, pose) => {
  const step = position().rules.foes[kind].pattern.findIndex(({ title }) => title === move);
  const { rules, fight } = position({ foes: [{ kind, step, ...STURDY }] });
  const [cue] = beatsOf(foreseeReply(rules, fight).events)
    .filter(([head]) => head.type === 'acted')
    .map((beat) => ({ serial: 0, beat, coming: false }));
  expect(poseOfFoe(rules, kind, 0, actOf(fight, 0, fight.foes[0] ?? fight.hero, cue), cue)).toBe(pose);
});

test('a reply is told in a line, until the next die is spent', () => {
  const { run, rules, fight } = position();
  const began = { type: 'fightBegan', foes: fight.foes } as const;
  const { events, fight: after } = foreseeReply(rules, fight);
  expect(recapOf(run, [began])).toBeUndefined();
  expect(recapOf(run, [began, ...events])).toBe(
    `${fight.foes[0]?.name}: ${rules.foes.ogre.pattern[0]?.title}. You lost ${fight.hero.hp - after.hero.hp || 'no'} HP.`,
  );
  expect(recapOf(run, [began, ...events, { type: 'spent', die: 1, action: 'guard' }])).toBeUndefined();
});

test('a condition is found in any form of its word', () => {
  expect(conditionsIn(['10 damage; stuns.', '4 poison to all.'])).toEqual(['stunned', 'poisoned']);
  expect(conditionsIn(['Open, Weak, 5 Burning, 5 Barbed'])).toEqual(['open', 'weak', 'burning', 'barbed']);
  expect(conditionsIn(['20 Guard; your other dice gain 2.'])).toEqual([]);
});

test('no two monsters have the same gait', () => {
  expect(new Set(FOES.map((kind) => FOE_STYLES[kind].gait)).size).toBe(FOES.length);
});
