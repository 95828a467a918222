import type { Outcome } from '@lairlands/core';
import { delveRulesOf, heroOf, type Run } from '@lairlands/core/delve';
import { type Fight, type Foe, foreseeReply } from '@lairlands/core/fight';
import { type Call, type Calls, endOf, lastEvent, type Passage } from '../Voice.ts';
import type { DelveSaying, FightSaying, RoomSaying } from './DelveSaying.ts';

type Turn = Passage<Run>;

/** Shares of the hero's full HP. */
const SLIVER = 0.2;
const HEAVY = 0.2;
const LOW = 0.4;
const WORN = 0.5;
/** The dungeon's place, in a remark's `seat`. */
const DUNGEON = 1;

function fightOf({ stage }: Run): Fight | undefined {
  return stage.type === 'fight' ? stage.fight : undefined;
}

function hpLeft(fight: Fight | undefined): number {
  return fight?.foes.reduce((sum, { hp }) => sum + hp, 0) ?? 0;
}

/** A boss stands first in its band. */
function bossOf(run: Run): Foe | undefined {
  return run.visits.at(-1)?.kind === 'boss' ? fightOf(run)?.foes[0] : undefined;
}

function isMortal(run: Run): boolean {
  const fight = fightOf(run);
  // Monsters often intend more than a healthy hero has, and are seldom left to do it.
  if (!fight || fight.hero.hp > LOW * fight.hero.maxHP) return false;
  return fight.result === 'undecided' && foreseeReply(delveRulesOf(run).fight, fight).fight.result === 'lost';
}

function fightBegins(turn: Turn): Calls<FightSaying> {
  const { after } = turn;
  const [boss, visit] = [bossOf(after), after.visits.at(-1)];
  const facts = { hp: heroOf(after).hp, deed: endOf(turn) };
  return [
    boss && { type: 'bossMet', boss: boss.kind, bossHP: boss.hp, ...facts, weight: 3 },
    visit?.kind === 'hard' && { type: 'hardFight', foes: visit.foes, ...facts, weight: 2 },
  ];
}

function roundEnds(turn: Turn, was: Fight, is: Fight): Calls<FightSaying> {
  const { before, after } = turn;
  const { hp, maxHP } = is.hero;
  const [boss, lost, room] = [bossOf(after), was.hero.hp - hp, after.visits.length];
  const [facts, inDanger] = [{ hp, deed: endOf(turn) }, isMortal(after)];
  const hasRisen = was.hero.kit.relics.length > is.hero.kit.relics.length;
  return [
    hasRisen && { type: 'risen', ...facts, seat: 0, weight: 3 },
    inDanger && { type: 'mortalDanger', ...facts, seat: DUNGEON, weight: 2, topic: `danger ${room}` },
    lost >= HEAVY * maxHP && { type: 'battered', lost, ...facts, seat: DUNGEON, weight: 2 },
    !inDanger &&
      isMortal(before) && {
        type: 'survived',
        ...facts,
        seat: 0,
        weight: 2,
        topic: `survived ${room}`,
        sequelTo: `danger ${room}`,
      },
    boss &&
      boss.hp > 0 &&
      boss.hp < boss.maxHP / 2 && {
        type: 'bossReels',
        boss: boss.kind,
        bossHP: boss.hp,
        ...facts,
        seat: 0,
        weight: 2,
        topic: `reels ${room}`,
      },
    is.round === is.hardship.rageFrom && { type: 'rage', ...facts, seat: DUNGEON, weight: 1 },
    { type: 'fightStands', lost: is.hero.startHP - hp, foesHP: hpLeft(is), ...facts, weight: 1 },
  ];
}

function fightWon(turn: Turn): Calls<FightSaying> {
  const { before, after } = turn;
  const { hp, maxHP } = after.hero;
  const [boss, { lost = 0, rounds = 0, kind } = {}] = [bossOf(before), after.visits.at(-1)];
  const facts = { hp, seat: 0, deed: endOf(turn) };
  if (boss) return [{ type: 'bossSlain', boss: boss.kind, rounds, ...facts, weight: 3 }];
  if (lost > 0 && hp <= SLIVER * maxHP) return [{ type: 'narrowEscape', ...facts, weight: 3 }];
  return [
    { type: 'roomCleared', lost, rounds, ...facts, weight: kind === 'hard' || lost >= HEAVY * maxHP ? 2 : 1 },
  ];
}

function choiceMade(turn: Turn): Calls<RoomSaying> {
  const { before, after } = turn;
  const { hp, maxHP } = after.hero;
  const offer = lastEvent(turn, 'took')?.event.offer;
  const deed = endOf(turn);
  const spurnsRest =
    before.stage.type === 'camp' &&
    after.stage.type !== 'camp' &&
    hp === before.hero.hp &&
    hp < WORN * maxHP &&
    !before.stage.offers.some(({ type, taken }) => type === 'heal' && taken);
  return [
    after.floor > before.floor && { type: 'stairs', floor: after.floor, hp, maxHP, deed, weight: 2 },
    offer?.type === 'bargain' && {
      type: 'bargainStruck',
      bargain: offer.bargain,
      ...(offer.relic && { relic: offer.relic }),
      deed,
      weight: 2,
    },
    spurnsRest && { type: 'spurnsRest', hp, maxHP, deed, weight: 2 },
    offer?.type === 'relic' && {
      type: 'relicTaken',
      relic: offer.relic,
      ...(offer.price && { price: offer.price }),
      deed,
      weight: 2,
      topic: `relic ${after.visits.length}`,
    },
    offer?.type === 'heal' &&
      !offer.price &&
      hp > before.hero.hp && { type: 'rests', hp, maxHP, deed, weight: 1 },
    offer?.type === 'technique' && { type: 'techniqueLearned', technique: offer.technique, deed, weight: 1 },
  ];
}

export function callsOf(turn: Turn): Calls<DelveSaying> {
  if (turn.outcome) return [];
  const [was, is] = [fightOf(turn.before), fightOf(turn.after)];
  if (was) return is ? roundEnds(turn, was, is) : fightWon(turn);
  return is ? fightBegins(turn) : choiceMade(turn);
}

export function ending(turn: Turn, outcome: Outcome): Call<RoomSaying> {
  const { after: run } = turn;
  const boss = bossOf(run)?.kind;
  return {
    type: 'delveEnds',
    outcome,
    floor: run.floor,
    room: Math.max(1, run.visits.length),
    hp: heroOf(run).hp,
    foesHP: hpLeft(fightOf(run)),
    ...(boss && { boss }),
    seat: outcome.winner ?? DUNGEON,
    deed: endOf(turn),
    weight: 3,
  };
}
