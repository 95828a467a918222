import { boutWinner, heroAt, legalTakes, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { describe, expect, test } from 'vitest';
import { drillsOf } from '../src/modes/duel/lesson/drills.ts';
import { LessonTable } from '../src/modes/duel/lesson/LessonTable.ts';
import { lastStand } from '../src/modes/duel/lesson/positions.ts';
import { newest } from '../src/settings/newest.ts';

const NEWEST = poolDuelRulesOf(newest('duel'));

function withBlow(base) {
  const { warrior } = NEWEST.heroes;
  const skill = { ...warrior.skill, effects: [{ type: 'strike', base }] };
  return { ...NEWEST, heroes: { ...NEWEST.heroes, warrior: { ...warrior, skill } } };
}

describe.each([
  ['the newest ruleset', NEWEST],
  ['another Crushing blow, and an empty deck', { ...withBlow(171), techniques: {} }],
])('under %s', (_, rules) => {
  const [taking, leaving, denying, winning] = drillsOf(rules);

  /** What the pupil sees after these takes. */
  async function after(drill, ...takes) {
    const table = new LessonTable(rules, drill);
    for (const take of takes)
      expect(await table.order({ type: 'take', ...take })).toMatchObject({ ok: true });
    const { view, chronicle } = table.state;
    const lost = heroAt(drill.start, 0).hp - heroAt(view.game, 0).hp;
    const answers = chronicle.filter(({ type, who }) => type === 'taken' && who === 1);
    return { ...table.adviceAt(view.game), table, takes, view, lost, answers };
  }

  /** Every way that a drill can go. */
  async function endings(drill, ...takes) {
    const seen = await after(drill, ...takes);
    if (seen.verdict) return [seen];
    const next = legalTakes(rules, seen.view.game).map((take) => endings(drill, ...takes, take));
    expect(seen.view.place).toBeDefined();
    expect(next).not.toEqual([]);
    return (await Promise.all(next)).flat();
  }

  test('whatever is taken from the first pool, both live to see it empty', async () => {
    for (const { verdict, view } of await endings(taking)) {
      expect([verdict, view.game.dice, boutWinner(rules, view.game)]).toEqual(['passed', [], undefined]);
    }
  });

  test('its pointers lead through Attack, Guard and the skill', async () => {
    let seen = await after(taking);
    while (!seen.verdict)
      seen = await after(taking, ...seen.takes, { die: seen.dice[0], action: seen.actions[0] });
    expect(seen.takes.map(({ action }) => action)).toEqual(['attack', 'guard', 'skill']);
  });

  test('a 6 that is left is a Crushing blow, and the cost that is told is the HP lost', async () => {
    for (const { takes, answers, text, lost } of await endings(leaving)) {
      const left = takes[0].die !== 6;
      expect(answers[0].action === 'skill').toBe(left);
      expect(text).toContain(left ? `cost you ${lost} HP` : 'left no 6');
    }
  });

  test('only taking the 6 passes, and what it saves is the difference from leaving it', async () => {
    const { dice, actions } = await after(leaving);
    const crushed = (await after(leaving, { die: dice[0], action: actions[0] })).lost;
    for (const { takes, verdict, text, lost } of await endings(denying)) {
      expect(verdict).toBe(takes[0].die === 6 ? 'passed' : 'failed');
      if (verdict === 'failed') continue;
      expect(lost).toBeLessThan(crushed);
      expect(text).toContain(`You lost ${lost} HP, not ${crushed}. That take saved you ${crushed - lost}.`);
    }
  });

  test('the last bout is won only by denying, and the highest die loses it', async () => {
    const { die } = lastStand(rules);
    const all = await endings(winning);
    const won = all.filter(({ view }) => boutWinner(rules, view.game) === 0);
    expect(all.filter(({ verdict }) => verdict === 'passed')).toEqual(won);
    expect(won.map(({ takes }) => takes)).toEqual([
      [die, 5].map((face) => ({ die: face, action: 'attack' })),
    ]);
    const greedy = await after(winning, { die: 5, action: 'attack' });
    expect(boutWinner(rules, greedy.view.game)).toBe(1);
    expect(greedy.text).toContain(`You left the ${die}`);
  });

  test('a take against the rules, or after the verdict, is refused', async () => {
    const { table } = await after(denying);
    expect(await table.order({ type: 'take', die: 1, action: 'guard' })).toMatchObject({ code: 'notInPool' });
    const done = await after(denying, { die: 6, action: 'guard' });
    expect(await done.table.order({ type: 'take', die: 3, action: 'guard' })).toMatchObject({ ok: false });
    expect(done.table.state.view.game).toBe(done.view.game);
  });
});
