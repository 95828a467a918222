import { expect, test } from 'vitest';
import { ageOf, describeTrial, prizeOf, TRIAL_TITLES } from '../../../src/games/conquest/ages/index.ts';
import { history, narrate } from '../../../src/games/conquest/chronicle/index.ts';
import { MAP_SIZES, TRIALS } from '../../../src/games/conquest/index.ts';
import { FairDice, gameOf } from '../../../src/index.ts';
import { BRONZE_ENDS, IRON_ENDS, onTrial, rollOf, SECOND, STONE_ENDS, secondFrom } from './secondFrom.ts';

const { ages, glory } = SECOND;
const scoresOf = ({ state }) => Object.values(state.trials)[0].map(({ blue, red }) => [blue, red])[0];

test('an age ends when both sides have had its last round', () => {
  const match = secondFrom('W . w', { round: STONE_ENDS });
  match.endTurn();
  expect(ageOf(match.state)).toBe(1);
  expect(match.endTurn()[0]).toMatch(/^The Bronze Age begins\. Glory counts /);
  expect(ageOf(match.state)).toBe(2);
});

test.each([1, 2, 3])(
  'in age %i, shrines and kills are worth its multiple, and cities their own glory',
  (age) => {
    const { worth } = ages.list[age - 1];
    const match = secondFrom('W w:1 W h:1 Shrine City', { round: (age - 1) * ages.rounds + 1 });
    match.act('a1', 'b1');
    match.act('c1', 'd1');
    match.endRound();
    expect(match.side('blue').renown).toEqual({
      kills: (2 * glory.kill + glory.fallenHero) * worth,
      shrines: glory.shrine * worth + glory.city,
    });
  },
);

const outcomeOf = (round, blue, red, settings) => {
  const match = secondFrom('W . w', { round, blue: { glory: blue }, red: { glory: red }, ...settings });
  match.endRound();
  return match.state.outcome;
};

test('a decisive lead wins when the last age but one ends, and at no other time', () => {
  const lead = ages.decisiveLead;
  expect(outcomeOf(BRONZE_ENDS, 5, 5 + lead)).toEqual({ winner: 1, reason: 'glory' });
  expect(outcomeOf(BRONZE_ENDS, 6, 5 + lead)).toBeUndefined();
  for (const round of [STONE_ENDS, BRONZE_ENDS - 1, BRONZE_ENDS + 1])
    expect(outcomeOf(round, 500, 0)).toBeUndefined();
});

test('after the last age the most glory wins, and a tie is a draw', () => {
  expect(IRON_ENDS).toBe(SECOND.lastRound);
  expect(outcomeOf(IRON_ENDS, 8, 7)).toEqual({ winner: 0, reason: 'glory' });
  expect(outcomeOf(IRON_ENDS, 7, 7)).toEqual({ reason: 'roundLimit' });
});

test('the last trials are judged before the match is', () => {
  expect(outcomeOf(IRON_ENDS, 8, 7, onTrial('muster', { age: 3, red: 1 })).winner).toBe(1);
});

test('taking the capital wins at once, whatever the glory', () => {
  const match = secondFrom('cap+W', { red: { glory: 99 } });
  match.endRound(SECOND.siegeTurns);
  expect(match.state.outcome).toEqual({ winner: 0, reason: 'capital' });
});

test.each([
  [
    'centre',
    `W . . . . . . \n . W+W . . . . . \n . . K . . . . \n . . . A . . . \n${'. . . . . . . \n'.repeat(3)}`,
    2,
  ],
  ['invasion', 'W . W \n . . W+W \n . K H', 2],
  ['highlands', 'n+W+W n+K n+H W n', 2],
  ['cities', 'Cap . . City . . city', 2],
  ['fields', 'farm Cap+farm . farm . city+farm', 2],
])('in the trial of %s, a side scores for what it holds as each of its turns ends', (kind, drawing, held) => {
  const match = secondFrom(drawing, onTrial(kind));
  match.endTurn();
  expect(scoresOf(match)).toEqual([held, 0]);
  match.endRound();
  expect(scoresOf(match)[0]).toBe(2 * held);
});

test.each(['blue', 'red'])('moving last does not decide a trial (%s starts)', (starter) => {
  const match = secondFrom('n+W:1 n+w:1', {
    ...onTrial('highlands'),
    round: STONE_ENDS,
    starter,
    active: starter,
  });
  match.endTurn();
  match.act(...(starter === 'blue' ? ['b1', 'a1'] : ['a1', 'b1']));
  expect(match.endTurn()[0]).toBe(
    `The high ground is tied at 1, for ${Math.floor(ages.prize / 2)} glory each.`,
  );
});

test('damage counts for Slaughter up to the HP that there was, and only a hero’s for Champion', () => {
  const scoreIn = (kind) => {
    const match = secondFrom('W w:3 H w:4 W raider', onTrial(kind));
    for (const blow of ['a1 b1', 'c1 d1', 'e1 f1']) match.act(...blow.split(' '));
    return scoresOf(match)[0];
  };
  expect(['slaughter', 'champion'].map(scoreIn)).toEqual([7, 4]);
});

test('the great hunt counts damage to monsters, in lairs and out of them', () => {
  const match = secondFrom('W raider:3 H ogre:4 W w', onTrial('hunt'));
  match.act('a1', 'b1');
  match.act('e1', 'f1');
  match.fight('c1', 'd1', ...rollOf(6));
  match.spend(6, 'attack');
  expect(scoresOf(match)).toEqual([7, 0]);
});

test('the muster counts soldiers, and Learning the usual price of an art however little was paid', () => {
  const muster = secondFrom('Cap . . City', { ...onTrial('muster'), blue: { gold: 200 } });
  muster.recruit('a1', 'warrior');
  muster.recruit('d1', 'worker');
  const learning = secondFrom('Cap', { ...onTrial('learning'), blue: { gold: 200, faction: 'greeks' } });
  learning.decree({ art: 'medicine' });
  expect([scoresOf(muster)[0], scoresOf(learning)[0]]).toEqual([1, SECOND.arts.medicine.cost]);
});

test('a deed counts only in the age of its trial', () => {
  const match = secondFrom('W w', onTrial('slaughter', { age: 2 }));
  match.act('a1', 'b1');
  expect(scoresOf(match)).toEqual([0, 0]);
});

test('a trial gives its winner the prize of its age, which that round’s tally counts', () => {
  const match = secondFrom('W shrine', {
    ...onTrial('muster', { age: 2, blue: 1, red: 3 }),
    round: BRONZE_ENDS,
    starter: 'red',
  });
  const prize = prizeOf(match.state);
  expect(prize).toBe(ages.prize * ages.list[1].worth);
  expect(match.endTurn()[0]).toBe(`Red wins The muster, 3 to 1, for ${prize} glory.`);
  expect([match.side('red').renown.trials, match.state.tallies[BRONZE_ENDS].red.glory]).toEqual([
    prize,
    prize,
  ]);
});

test('a trial in which nobody scored gives nothing', () => {
  const match = secondFrom('W', { ...onTrial('muster'), round: STONE_ENDS });
  expect(match.endRound()).toContain('The muster is tied at 0.');
  expect(match.side('blue').glory + match.side('red').glory).toBe(0);
});

test('trials are shown an age ahead, from their age’s own, and none comes twice', () => {
  const game = gameOf({ mode: 'conquest', rules: 2 });
  const pick = { faction: 'greeks', hero: 'thief', name: 'Ada' };
  for (const size of MAP_SIZES) {
    const dice = new FairDice(`trials ${size}`);
    let { state, events } = game.start({ size }, [pick, pick], dice);
    const told = history(events).filter(({ event }) => event.type === 'trialsDrawn');
    expect([Object.keys(state.trials), told.length]).toEqual([['1', '2'], 2]);
    expect(narrate(told[1].event, state)).toMatch(/^The trials of the Bronze Age: .+\.$/);
    while (ageOf(state) < 2) ({ state } = game.play(state, { type: 'endTurn' }, dice));
    const drawn = ages.list.flatMap(({ trials }, age) =>
      state.trials[age + 1].map(({ kind }) => kind).filter((kind) => trials.includes(kind)),
    );
    expect(new Set(drawn).size).toBe(ages.list.length * ages.trialsEach);
  }
});

test('no draw can use up an age’s trials, and each has a title and a text', () => {
  for (const [age, { trials }] of ages.list.entries())
    expect(trials.length).toBeGreaterThanOrEqual((age + 1) * ages.trialsEach);
  for (const kind of TRIALS)
    expect(`${TRIAL_TITLES[kind]}: ${describeTrial(kind)}`).toMatch(/^[A-Z].+: .*core.+\.$/);
});
