import { keysOf, NO_DICE } from '@lairlands/core';
import {
  type Conquest,
  type FactionKind,
  playOrder,
  rulesOf,
  type Staging,
  stage,
} from '@lairlands/core/conquest';
import { prizeOf } from '@lairlands/core/conquest/ages';
import { artRow, artsOf, priceOfArt } from '@lairlands/core/conquest/arts';
import { incomeOf } from '@lairlands/core/conquest/economy';
import { recruitRow, unitsOf } from '@lairlands/core/conquest/units';
import { describe, expect, test } from 'vitest';
import { BRONZE_AGE, endOfAge, IRON_AGE } from '../gallery/fixtures/ages.ts';
import { likeliest, offersOf } from '../src/modes/conquest/arts/offers.ts';
import { omensOf } from '../src/modes/conquest/court/omensOf.ts';
import { decreeStateOf } from '../src/modes/conquest/decree/decreeState.ts';
import { effectsOf } from '../src/modes/conquest/decree/effectsOf.ts';
import { describeVictory } from '../src/modes/conquest/describeVictory.ts';
import { sourcesOf } from '../src/modes/conquest/glory/sourcesOf.ts';
import {
  describeResult,
  describeTimeLeft,
  gloryIfJudged,
  isJudged,
  paceOf,
} from '../src/modes/conquest/glory/standing.ts';
import { isNews } from '../src/modes/conquest/isNews.ts';
import { recruitOffers } from '../src/modes/conquest/recruit/offers.ts';

const RULES = rulesOf(BRONZE_AGE);

/** In the Bronze Age blue is behind, and red knows Riding. */
function bronze(blue: Partial<Staging['blue']> = {}, change: Partial<Staging> = {}) {
  return stage({ ...BRONZE_AGE, blue: { ...BRONZE_AGE.blue, ...blue }, ...change });
}

function ledBy(faction: FactionKind, blue: Partial<Staging['blue']> = {}, change: Partial<Staging> = {}) {
  return bronze({ pick: { ...BRONZE_AGE.blue.pick, faction }, ...blue }, change);
}

const asBlue = (state: Conquest) => ({ state, reader: 'blue' }) as const;

describe('glory', () => {
  test('each trial would go to its leader', () => {
    const trials = {
      2: [
        { kind: 'centre', blue: 4, red: 3 },
        { kind: 'slaughter', blue: 0, red: 0 },
      ],
    } as const;
    const state = bronze({}, { trials });
    expect(gloryIfJudged(state)).toEqual({
      blue: state.sides.blue.glory + prizeOf(state),
      red: state.sides.red.glory,
    });
  });

  test('a past trial is told at the prize of its own age', () => {
    const state = bronze();
    const trial = { kind: 'fields', blue: 1, red: 2 } as const;
    expect(describeResult(asBlue(state), trial, 1)).toBe(`Red +${prizeOf(state, 1)} glory`);
  });

  test('a match that is resigned leaves its last trials unjudged', () => {
    const ended = (reason: 'glory' | 'resigned') => ({ ...bronze(), outcome: { winner: 0, reason } });
    expect([1, 2].map((age) => isJudged(ended('resigned'), age))).toEqual([true, false]);
    expect([2, 3].map((age) => isJudged(ended('glory'), age))).toEqual([true, false]);
  });

  test('under fog, nothing is guessed of what the rival holds', () => {
    const open = bronze();
    const foggy = { ...open, seenBy: 'blue' } as const;
    const centre = { kind: 'centre', blue: 0, red: 0 } as const;
    const shrines = (state: Conquest) => sourcesOf(state).find(({ source }) => source === 'shrines');
    expect(paceOf(open, centre, 'red')).toBeGreaterThan(0);
    expect(shrines(open)?.coming('red')).toBe(`+${incomeOf(open, 'red').glory.shrines} a turn`);
    expect([paceOf(foggy, centre, 'red'), shrines(foggy)?.coming('red')]).toEqual([undefined, undefined]);
    expect(paceOf(foggy, centre, 'blue')).toBe(paceOf(open, centre, 'blue'));
  });

  test('the rounds left count the present one', () => {
    const rounds = [endOfAge(2) - 1, endOfAge(2), endOfAge(3)];
    expect(rounds.map((round) => describeTimeLeft(bronze({}, { round })))).toEqual([
      '2 rounds left',
      'Ends this round',
      'Last round',
    ]);
  });

  test('the early win is named only while it can happen, and the first edition has its goal', () => {
    expect(describeVictory(RULES, { round: endOfAge(2) })).toContain(`a lead of ${RULES.ages?.decisiveLead}`);
    expect(describeVictory(RULES, { round: endOfAge(2) + 1 })).not.toContain('lead');
    expect(describeVictory(rulesOf({}), { round: 1, gloryGoal: 90 })).toBe('90 glory, or the enemy capital');
  });
});

describe('arts', () => {
  const offerOf = (state: Conquest, art: string, mayOrder = true, share?: number) =>
    offersOf(asBlue(state), mayOrder, share).find((offer) => offer.art === art);
  const late = artsOf(BRONZE_AGE).find((art) => artRow(BRONZE_AGE, art).age === 3) ?? '';

  test('an art that cannot be learned says why', () => {
    const rich = bronze({ gold: 500 });
    const short = bronze({ gold: priceOfArt(rich, 'blue', 'riding') - 3 });
    expect(offerOf(rich, 'riding')?.hindrance).toBeUndefined();
    expect(offerOf(short, 'riding')?.hindrance).toBe('You need 3 more gold.');
    expect(offerOf(rich, 'spears')?.hindrance).toMatch(/already know/);
    expect(offerOf(rich, late)?.hindrance).toBe('It comes with the Iron Age.');
    expect(offerOf(rich, 'riding', false)?.hindrance).toMatch(/turn/);
  });

  test('the discount is shown only on what the leader knows', () => {
    const discounted = offersOf(asBlue(bronze()), true).filter(({ price, usual }) => price < usual);
    expect(discounted.map(({ art }) => art)).toEqual(BRONZE_AGE.red.arts);
    expect(discounted.every(({ catchingUp }) => catchingUp)).toBe(true);
  });

  test('the Oracle opens the next age, and gives a decree', () => {
    expect(offerOf(bronze({ gold: 500 }), late, true, 0.5)).toMatchObject({
      hindrance: undefined,
      order: { type: 'decree', art: late },
    });
  });

  test('the sheet opens on an art that can be learned', () => {
    const open = offersOf(asBlue(bronze({ gold: 500 })), true).filter(({ hindrance }) => !hindrance);
    const gold = Math.min(...open.map(({ price }) => price));
    const reading = asBlue(bronze({ gold }));
    expect(likeliest(reading, offersOf(reading, true))).toMatchObject({ price: gold, hindrance: undefined });
  });
});

describe('the decree', () => {
  const factions = keysOf<FactionKind>(RULES.decrees ?? {});
  const withDeed = (type: string) =>
    factions.find((each) => RULES.decrees?.[each].deed?.type === type) ?? 'aztecs';

  test('it is a last chance only on its own side’s last turn of an age', () => {
    const last = bronze({}, { round: endOfAge(2) });
    expect(decreeStateOf(bronze(), 'blue')).toBe('Ready');
    expect(decreeStateOf(last, 'blue')).toBe('Last chance');
    expect(decreeStateOf({ ...last, active: 'red' }, 'blue')).toBe('Ready');
    expect(decreeStateOf(last, 'red')).toBe('Spent');
  });

  test('a Harvest is previewed with the gold that it gives', () => {
    const state = ledBy(withDeed('harvest'));
    const played = playOrder(state, { type: 'decree' }, NO_DICE);
    expect(effectsOf(state, { type: 'decree' })).toContain(
      `Gold: ${state.sides.blue.gold}\u00a0→\u00a0${played.ok && played.state.sides.blue.gold}.`,
    );
  });

  test('a Sacrifice lists the blows that it makes harder, and none by its victim', () => {
    const units = [
      ['spearman', 'g6'],
      ['worker', 'd2'],
    ] as const;
    const red = { ...BRONZE_AGE.red, units: [['hero', 'h7']] as const };
    const state = ledBy(withDeed('sacrifice'), { units }, { red, wilds: [] });
    const [spearman, worker] = unitsOf(state, 'blue');
    expect(effectsOf(state, { type: 'decree', unit: worker?.id })).toContainEqual(
      expect.stringMatching(/^Spearman \(g6\) on Morgana \(h7\): \d+\s→\s\d+ damage\.$/),
    );
    expect(effectsOf(state, { type: 'decree', unit: spearman?.id })?.join()).not.toContain('Spearman');
  });

  test('a Levy is of use only while a city can recruit', () => {
    const levies = factions.find((each) => RULES.decrees?.[each].perks.some(({ type }) => type === 'levy'));
    const effects = (gold: number) => effectsOf(ledBy(levies ?? 'romans', { gold }), { type: 'decree' });
    expect(effects(500)).toContainEqual(
      expect.stringMatching(/^Recruits can take orders at once in \w+, \w+/),
    );
    expect(effects(0)?.join()).not.toContain('Recruits');
  });

  test('one that would be refused has no preview', () => {
    expect(effectsOf(ledBy(withDeed('harvest'), { decree: 'spent' }), { type: 'decree' })).toBeUndefined();
  });
});

test('a city offers its own faction’s unit, and names the art that a locked one lacks', () => {
  const state = bronze({ gold: 500 });
  const offers = recruitOffers(state, 'c3');
  expect(offers.flatMap(({ kind }) => recruitRow(state, kind).faction ?? [])).toEqual(['greeks']);
  expect(offers.find(({ kind }) => kind === 'spearman')).toMatchObject({
    reason: undefined,
    lacks: undefined,
  });
  expect(offers.find(({ kind }) => kind === 'rider')?.lacks).toEqual({ art: 'riding', title: 'Riding' });
});

describe('omens', () => {
  const told = (state: Conquest, reader?: 'blue' | 'red') => omensOf({ state, reader });

  test('a raider is told only to the side whose city it is beside', () => {
    const state = bronze({}, { wilds: [['gremlin', 'h2']] });
    expect(told(state, 'blue')).toEqual([
      { text: `The Gremlin raider is at the gates of ${state.cities.g2?.name}.`, grave: true },
    ]);
    expect([...told(state, 'red'), ...told(state)]).toEqual([]);
  });

  test('the Dragon’s fire counts the units beside it', () => {
    const units = [
      ['archer', 'e6'],
      ['hero', 'a4'],
    ] as const;
    const state = stage({ ...IRON_AGE, blue: { ...IRON_AGE.blue, units }, wilds: [['dragon', 'f6']] });
    expect(told(state, 'blue')).toEqual([{ text: 'The Dragon may burn 1 of your units.', grave: true }]);
  });

  test('the Dragon is foretold in the round before it wakes, and in no other', () => {
    const before = bronze({ decree: 'spent' }, { round: endOfAge(2), wilds: [] });
    expect(told(before)).toEqual([{ text: 'The Dragon wakes after this round.', grave: false }]);
    expect([-1, 1].flatMap((shift) => told({ ...before, round: before.round + shift }))).toEqual([]);
  });

  test('the last round counts what ending the turn adds to a trial', () => {
    const trials = { 3: [{ kind: 'centre', blue: 1, red: 2 }] } as const;
    const red = { ...BRONZE_AGE.red, units: [], shrines: [] };
    const state = bronze({}, { round: endOfAge(3), trials, wilds: [], red });
    expect(gloryIfJudged(state).blue).toBeLessThan(gloryIfJudged(state).red);
    expect(told(state)).toEqual([{ text: expect.stringContaining('Blue wins'), grave: false }]);
  });

  test('the last round is grave for the side that would lose once the trials are judged', () => {
    const trials = { 3: [{ kind: 'invasion', blue: 2, red: 1 }] } as const;
    const state = bronze({}, { round: endOfAge(3), trials, wilds: [] });
    expect(state.sides.blue.glory).toBeLessThan(state.sides.red.glory);
    expect(told(state, 'blue')).toEqual([
      { text: expect.stringMatching(/you win.*Last chance/), grave: false },
    ]);
    expect(told(state, 'red')).toEqual([
      { text: expect.stringMatching(/Blue wins.*You need \d+ more/), grave: true },
    ]);
  });
});

test('no alarm warns of a capture that the match ends before', () => {
  const warned = (round: number, starter: 'blue' | 'red') => {
    const state = { ...bronze({}, { round }), starter };
    const perils = [
      { type: 'seizure', places: ['b6'] },
      { type: 'siege', turnsLeft: 2 },
    ] as const;
    return perils.map((peril) => isNews(state, 'blue', peril));
  };
  expect(warned(endOfAge(3), 'red')).toEqual([false, false]);
  expect(warned(endOfAge(3), 'blue')).toEqual([true, false]);
  expect(warned(endOfAge(3) - 1, 'blue')).toEqual([true, true]);
});
