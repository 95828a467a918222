import type { Seat } from '@lairlands/core';
import { type Battle, heroProfile, monsterProfile } from '@lairlands/core/battle';
import { type Duel, duellistAt, duelRulesOf } from '@lairlands/core/duel';
import { account, boutWon, cast, ending, nameOf, opening, setScene, wordBout } from '../duel/bouts.ts';
import type { BoutSaying } from '../duel/DuelSaying.ts';
import { few } from '../phrases.ts';
import { endOf, lastEvent, type Passage, type Voice } from '../Voice.ts';
import type { BlowSaying, HuntSaying } from './BattleSaying.ts';
import { blowsIn, wordBlow } from './blows.ts';

/** The next bout has healed both, so the winner's HP is the last that was told. */
function hpAtEnd(turn: Passage<Duel>, seat: Seat): number {
  const last = turn.events.findLast((event) => 'hp' in event && 'who' in event && event.who === seat);
  return last && 'hp' in last ? last.hp : duellistAt(turn.before, seat).hp;
}

export const FIRST_DUEL_VOICE: Voice<Duel, BlowSaying | BoutSaying> = {
  patience: [2, 1],
  favourite: 0.7,
  opening,
  callsOf: (turn) => {
    const { before } = turn;
    const winner = lastEvent(turn, 'boutEnded')?.event.winner;
    if (winner !== undefined) return [boutWon(turn, winner, hpAtEnd(turn, winner))];
    return blowsIn(turn, (seat) => duellistAt(before, seat).maxHP, before.bout);
  },
  ending,
  cast,
  word: (saying, duel) =>
    'amount' in saying
      ? wordBlow(saying, nameOf(saying.seat, duel), nameOf(1 - saying.seat, duel))
      : wordBout(saying, duel, duelRulesOf(duel).boutsToWin),
  nameOf,
  setScene,
  account,
};

function fighterOf(seat: Seat, { hero, monster }: Battle): string {
  return (seat === 0 ? hero : monster).name;
}

function billing({ hero, monster }: Battle): string {
  return `${hero.name} the ${heroProfile(hero.kind).title} against ${monster.name} the ${monsterProfile(monster.kind).title}`;
}

function wordHunt(saying: HuntSaying, battle: Battle): string {
  if (saying.type === 'huntBegins') return `${billing(battle)}.`;
  const [hero, monster] = [battle.hero.name, battle.monster.name];
  const { reason } = saying.outcome;
  if (reason === 'monsterSlain')
    return `${monster} is slain, and ${hero} walks away with ${saying.hp[0]} HP.`;
  if (reason === 'heroFell') return `${hero} falls. ${monster} had ${saying.hp[1]} HP left.`;
  return reason === 'fled'
    ? `${hero} thinks better of it, and runs.`
    : 'The Hunt ends with both still standing.';
}

export const HUNT_VOICE: Voice<Battle, BlowSaying | HuntSaying> = {
  patience: [1, 0],
  favourite: 0.7,
  opening: () => ({ type: 'huntBegins', weight: 1 }),
  callsOf: (round) => {
    const { hero, monster } = round.after;
    return blowsIn(
      round,
      (seat) => (seat === 0 ? heroProfile(hero.kind) : monsterProfile(monster.kind)).hitPoints,
    );
  },
  ending: (round, outcome) => ({
    type: 'huntEnds',
    outcome,
    hp: [round.after.hero.hp, round.after.monster.hp],
    deed: endOf(round),
    weight: 3,
  }),
  word: (saying, battle) =>
    'amount' in saying
      ? wordBlow(saying, fighterOf(saying.seat, battle), fighterOf(1 - saying.seat, battle))
      : [wordHunt(saying, battle)],
  nameOf: fighterOf,
  setScene: (battle) => `${billing(battle)}, in round ${battle.round}.`,
  account: (battle, remarks) => {
    const [blow] = remarks
      .flatMap((remark) => (remark.type === 'bigHit' || remark.type === 'nearlyOut' ? remark : []))
      .sort((a, b) => b.amount - a.amount);
    return blow
      ? `${fighterOf(blow.seat, battle)} has landed a blow of ${blow.amount}.`
      : battle.result
        ? `It took ${few(battle.round, 'round')}.`
        : 'Nothing has decided it yet.';
  },
};
