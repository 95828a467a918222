import { enemyOf, rulesOf } from '@lairlands/core/conquest';
import { ageOf, leaderOf, roundsLeftInAge, shareOf } from '@lairlands/core/conquest/ages';
import { stepsBetween } from '@lairlands/core/conquest/map';
import { isMilitary } from '@lairlands/core/conquest/units';
import { heroOf, playDelveOrder } from '@lairlands/core/delve';
import { foreseeTake, legalTakes, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { outlookOf } from '../src/index.ts';

// What must be so for each remark to be true, worked out otherwise than the commentary does it. `now` is the position
// in which it is said, `was` that of the last turn, and `events` lie between them. Bots take nothing back.

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const army = (state, side) =>
  Object.values(state.units).filter((unit) => unit.side === side && isMilitary(unit));
const within = (steps, at, state, side) =>
  army(state, side).filter((unit) => stepsBetween(unit.at, at) <= steps);
const glory = ({ sides }) => ({ blue: sides.blue.glory, red: sides.red.glory });
const trial = (state, kind) => state.trials[ageOf(state)].find((each) => each.kind === kind);
const dragon = ({ wilds = {} }) => Object.values(wilds).find(({ kind }) => kind === 'dragon');
const ofType = (events, type) => events.filter((event) => event.type === type);
const owned = (places, side) =>
  Object.values(places).filter((place) => (place.owner ?? place) === side).length;
const ends = (r, { view }) => same(r.outcome, view.outcome);
const begins = (_, { was, now }) => was === now;

const CONQUEST = {
  conquestBegins: begins,
  conquestEnds: (r, t) => ends(r, t) && same(r.glory, glory(t.now)),
  heroFalls: (r, { now, was }) =>
    now.sides[r.side].heroReturns === r.returns && army(was, r.side).some(({ kind }) => kind === 'hero'),
  heroReturns: (r, { now, was }) =>
    was.sides[r.side].heroReturns && within(0, r.at, now, r.side).some(({ kind }) => kind === 'hero'),
  cityFalls: (r, { now, was }) => now.cities[r.at].owner === r.side && was.cities[r.at].owner !== r.side,
  shrineFalls: (r, { now, was }) => now.shrines[r.at] === r.side && was.shrines[r.at] === enemyOf(r.side),
  siegeLifted: (r, { now, was }) =>
    within(0, r.at, was, enemyOf(r.side)).length > within(0, r.at, now, enemyOf(r.side)).length,
  kills: (r, { now, events }) => {
    const blows = ofType(events, 'struck').filter(({ hp }) => hp === 0);
    return (
      same(blows.map(({ target }) => target.kind).sort(), r.victims.toSorted()) &&
      blows.every(({ unit }) => unit.side === r.side && unit.kind === (r.killer ?? unit.kind)) &&
      (!r.byDecree || ofType(events, 'decreed').length === 1) &&
      r.armies.red === army(now, 'red').length
    );
  },
  decree: (r, { events }) => ofType(events, 'decreed')[0].side === r.side,
  desertion: (r, { events }) => ofType(events, 'deserted')[0].unit.side === r.side,
  lairCleared: (r, { now, was }) =>
    was.lairs[r.at].monster.kind === r.monster &&
    !now.lairs[r.at] &&
    owned(now.shrines, r.side) === r.shrines,
  cityFounded: (r, { now, events }) =>
    ofType(events, 'founded').some(({ unit }) => unit.at === r.at) && owned(now.cities, r.side) === r.cities,
  artLearned: (r, { events }) =>
    ofType(events, 'learned').some(({ side, art }) => side === r.side && art === r.art),
  cityRobbed: (r, { events }) =>
    ofType(events, 'plundered').some(({ side, gold }) => side === r.side && gold === r.gold),
  dragonWakes: (r, { now, was }) => now.wilds[r.at].kind === 'dragon' && !dragon(was),
  dragonSlain: (r, { events }) =>
    ofType(events, 'wildSlain').some(({ wild, side }) => wild.kind === 'dragon' && side === r.side),
  dragonBurns: (r, { events }) =>
    ofType(events, 'mauled').filter(({ wild }) => wild.kind === 'dragon').length === r.burnt,
  dragonReels: (r, { now }) => Math.ceil(dragon(now).hp) === r.hp,
  siege: (r, { now }) =>
    within(0, now.sides[r.side].capital, now, enemyOf(r.side)).length > 0 &&
    now.sides[r.side].siege + r.turnsLeft === rulesOf(now).siegeTurns,
  capitalMenaced: (r, { now }) =>
    within(2, r.at, now, enemyOf(r.side)).length === r.attackers &&
    within(2, r.at, now, r.side).length === r.defenders,
  cityOccupied: (r, { now }) =>
    now.cities[r.at].owner === now.active && within(0, r.at, now, enemyOf(r.side)).length > 0,
  heroCutOff: (r, { now }) =>
    same(
      within(2, r.at, now, r.side).map(({ kind, hp }) => [kind, Math.ceil(hp - 1e-9)]),
      [['hero', r.hp]],
    ) && within(2, r.at, now, enemyOf(r.side)).length === r.enemies,
  trialsJudged: (r, { now }) => same(r.trials, now.trials[r.age]) && same(r.glory, glory(now)),
  trialTurns: (r, { now }) =>
    same(r.trial, trial(now, r.trial.kind)) &&
    leaderOf(r.trial) === r.side &&
    r.rounds === roundsLeftInAge(now) + 1,
  trialCloses: (r, { now }) => same(r.trial, trial(now, r.trial.kind)) && roundsLeftInAge(now) === 0,
  trialSlips: (r, { now, final }) =>
    // The rival's score is the one that it is judged by.
    trial(now, r.kind)[r.side] + r.needs ===
    final.trials[ageOf(now)].find(({ kind }) => kind === r.kind)[enemyOf(r.side)] + 1,
  knockoutNear: (r, { now }) => {
    const total = (side) =>
      now.trials[2].reduce((sum, each) => sum + shareOf(now, each, side), glory(now)[side]);
    return total(r.side) - total(enemyOf(r.side)) === r.lead && r.lead >= r.needed && now.round === 12;
  },
  goalNear: (r, { now }) => glory(now)[r.side] + r.short === now.gloryGoal,
  lastRound: (r, { now }) => now.round === rulesOf(now).lastRound && same(r.glory, glory(now)),
  standings: (r, { now }) => same(r.glory, glory(now)) && r.armies.blue === army(now, 'blue').length,
};

function takesOf(duel, seat) {
  const [rules, turn] = [poolDuelRulesOf(duel), { ...duel, active: seat }];
  return legalTakes(rules, turn).map((take) => ({
    ...take,
    fells: foreseeTake(rules, turn, take).duel.heroes[1 - seat].hp <= 0,
  }));
}
const took = (r, events) =>
  ofType(events, 'taken').some(
    ({ who, die, action }) => who === r.seat && die === (r.die ?? die) && action === (r.action ?? action),
  );
const hpOf = (state, seat) => (state.heroes ? state.heroes[seat] : [state.hero, state.monster][seat]).hp;

const DUEL = {
  duelBegins: (r, t) => begins(r, t) && r.starter === t.now.active,
  duelEnds: (r, t) => ends(r, t) && r.score[0] === t.now.heroes[r.seat].bouts,
  boutWon: (r, { was, now, events }) => {
    const own = events
      .slice(
        0,
        events.findIndex(({ type }) => type === 'boutEnded'),
      )
      .findLast((event) => event.who === r.seat && 'hp' in event);
    return (
      ofType(events, 'boutEnded')[0].winner === r.seat &&
      r.hp === (own?.hp ?? hpOf(was, r.seat)) &&
      r.score[0] === now.heroes[r.seat].bouts
    );
  },
  drafts: (r, { now }) =>
    now.heroes[r.seat].techniques.includes(r.own) && now.heroes[1 - r.seat].techniques.includes(r.theirs),
  combination: (r, { now }) =>
    r.cards.every((card) => card === 'skill' || now.heroes[r.seat].techniques.includes(card)),
  denied: (r, { was, now, events }) =>
    took(r, events) &&
    takesOf(was, 1 - r.seat).some(({ die, action }) => die === r.die && action === r.starved) &&
    takesOf(now, 1 - r.seat).every(({ action }) => action !== r.starved),
  reprieve: (r, { was, now, events }) =>
    took(r, events) &&
    takesOf(was, 1 - r.seat).some(({ fells }) => fells) &&
    !takesOf(now, 1 - r.seat).some(({ fells }) => fells),
  heavyBlow: (r, { now, events }) =>
    took(r, events) &&
    r.hp === hpOf(now, 1 - r.seat) &&
    r.lost === ofType(events, 'hurt').reduce((sum, { by, lost }) => sum + (by === r.seat ? lost : 0), 0),
  absorbed: (r, { was, now }) =>
    hpOf(was, r.seat) === hpOf(now, r.seat) && was.heroes[r.seat].guard >= r.blocked,
  afflicts: (r, { now, events }) => took(r, events) && now.heroes[1 - r.seat][r.condition] > 0,
  recovers: (r, { was, now }) => hpOf(now, r.seat) === r.hp && hpOf(was, r.seat) + r.amount === r.hp,
  newPool: (r, { now, events }) =>
    ofType(events, 'poolRolled')[0].opener === r.seat &&
    same(r.hp, [hpOf(now, r.seat), hpOf(now, 1 - r.seat)]),
  onTheRopes: (r, { now }) =>
    r.hp === hpOf(now, 1 - r.seat) && takesOf({ ...now, dice: [6] }, r.seat).some(({ fells }) => fells),
  huntBegins: begins,
  huntEnds: (r, t) => ends(r, t) && same(r.hp, [hpOf(t.now, 0), hpOf(t.now, 1)]),
  bigHit: (r, { now }) => r.hp === hpOf(now, 1 - r.seat),
  nearlyOut: (r, { now }) => r.hp === hpOf(now, 1 - r.seat),
  bigHeal: (r, { now }) => r.hp === hpOf(now, r.seat),
};

const diesIfIdle = (run) =>
  playDelveOrder(run, { type: 'endRound' }, { between: (least) => least }).state.result === 'lost';
const offerOf = (events) => ofType(events, 'took')[0]?.offer ?? {};
const hasWon = (events) => ofType(events, 'fightEnded')[0].result === 'won';
const withHP = (claim) => (r, t) => r.hp === heroOf(t.now).hp && claim(r, t);
const bossIs = (r, { now: { stage, visits } }) =>
  visits.at(-1).foes[0] === r.boss &&
  stage.fight.foes.some(({ kind, hp }) => kind === r.boss && hp === r.bossHP);

const DELVE = {
  delveBegins: begins,
  delveEnds: withHP(ends),
  bossMet: withHP(bossIs),
  bossReels: withHP(bossIs),
  bossSlain: withHP((r, { was, events }) => hasWon(events) && was.visits.at(-1).foes[0] === r.boss),
  hardFight: withHP((r, { events }) =>
    same(
      ofType(events, 'fightBegan')[0].foes.map(({ kind }) => kind),
      r.foes,
    ),
  ),
  battered: withHP((r, { was }) => heroOf(was).hp - r.lost === r.hp),
  fightStands: withHP(
    (r, { now: { stage } }) =>
      r.lost === stage.fight.hero.startHP - r.hp &&
      r.foesHP === stage.fight.foes.reduce((sum, { hp }) => sum + hp, 0),
  ),
  mortalDanger: withHP((_, { now }) => diesIfIdle(now)),
  survived: withHP((_, { was }) => diesIfIdle(was)),
  risen: withHP((_, { events }) => ofType(events, 'relicWorked').some(({ relic }) => relic === 'feather')),
  rage: (_, { now: { stage } }) => stage.fight.round === stage.fight.hardship.rageFrom,
  narrowEscape: withHP((_, { events }) => hasWon(events)),
  roomCleared: withHP((r, { was, events }) => hasWon(events) && r.lost === Math.max(0, was.hero.hp - r.hp)),
  stairs: withHP((r, { events }) => ofType(events, 'descended')[0].floor === r.floor),
  bargainStruck: (r, { events }) => offerOf(events).bargain === r.bargain,
  relicTaken: (r, { now }) => now.hero.kit.relics.includes(r.relic),
  techniqueLearned: (r, { now }) => now.hero.kit.techniques.includes(r.technique),
  rests: withHP((_, { events }) => offerOf(events).type === 'heal'),
  spurnsRest: withHP((_, { was, events }) => was.stage.type === 'camp' && offerOf(events).type !== 'heal'),
};

const CLAIMS = {
  ...CONQUEST,
  ...DUEL,
  ...DELVE,
  lead: (r, { view }) =>
    r.chance > 0.6 && Math.abs(Math.abs(r.seat - outlookOf(view).chance) - r.chance) < 1e-9,
};

/** The remarks that their positions do not bear out. */
export function untruths({ moments, events }, remarks) {
  const beatOf = ({ turn, view }) => `${turn} ${view.game.stage?.type}`;
  return remarks.filter((remark) => {
    const at =
      'outcome' in remark ? moments.length - 1 : moments.findIndex(({ told }) => told === remark.told);
    const { view } = moments[at];
    const last = moments.find((moment) => beatOf(moment) === beatOf(moments[Math.max(0, at - 1)]));
    const turn = {
      view,
      now: view.game,
      was: last.view.game,
      final: moments.at(-1).view.game,
      events: events.slice(last.told, remark.told),
    };
    return !CLAIMS[remark.type](remark, turn);
  });
}
