import { createHash } from 'node:crypto';
import { legalPicks } from '@lairlands/bots/kit';
import { FairDice, gameOf, oneOf, type Seat, sure } from '@lairlands/core';
import { type Run, summaryOf } from '@lairlands/core/delve';
import type { MatchLog } from '@lairlands/core/replay';
import { LIMITS, whyNotName } from '@lairlands/protocol';
import type { Fault } from '../messages.ts';
import { type OpenBot, sentenceOf } from '../openBot.ts';
import type { Player } from '../Player.ts';
import { refusedOrder } from '../readAnswers.ts';
import type { Plan } from './Plan.ts';
import { Referee } from './Referee.ts';

/** Bots are counted from 0 as they were named, whatever their seats. Matches are counted from 1. */
export interface Forfeit {
  readonly match: number;
  readonly bot: number;
  /** 0 for the pick. */
  readonly turn: number;
  readonly code: Fault['code'];
  readonly message: string;
}

export interface Result {
  /** The bot that won, if one did. */
  readonly winner: number | undefined;
  readonly forfeit: Forfeit | undefined;
  /** A Delve's score. */
  readonly points: number | undefined;
}

interface Lapse {
  readonly seat: Seat;
  readonly turn: number;
  readonly fault: Fault;
}

function seedOf(...parts: (string | number)[]): string {
  return createHash('sha256').update(parts.join('/')).digest('hex');
}

/** A file's name may be one that no player can have. */
function playerName(name: string): string {
  const short = [...name].slice(0, LIMITS.nameLength).join('');
  return whyNotName(short) ? 'Bot' : short;
}

/** Only a match that has begun can be lost, so a bot that fails to pick is dealt a hero. */
async function makePicks(
  referee: Referee,
  players: readonly Player[],
  plan: Plan,
): Promise<Lapse | undefined> {
  let lapse: Lapse | undefined;
  const dice = new FairDice(plan.seed);
  for (const [seat, player] of players.entries()) {
    const answer = await player.pick(referee.viewFor(seat));
    if (!answer.ok) lapse ??= { seat, turn: 0, fault: answer };
    const pick = answer.ok ? answer.pick : oneOf(dice, legalPicks(plan.mode, plan.rules, dice));
    referee.give(seat, { type: 'pick', pick });
  }
  return lapse;
}

/** The rules bound every turn, undos included, so this ends whatever the bots do. */
async function playOut(referee: Referee, players: readonly Player[]): Promise<Lapse | undefined> {
  const game = gameOf(referee.match);
  while (!referee.match.outcome) {
    const { seat, number: turn } = game.turn(sure(referee.match.game, 'a game under way'));
    const answer = await sure(players[seat], 'a player').order(referee.viewFor(seat), referee.newsFor(seat));
    if (!answer.ok) return { seat, turn, fault: answer };
    const { order } = answer;
    const refusal = referee.order(seat, order);
    if (refusal) return { seat, turn, fault: refusedOrder(order, refusal) };
  }
  return undefined;
}

/** Matches 1 and 2 have one seed and opposite seats, as have 3 and 4. Each Delve has a seed of its own. */
export async function playMatch(
  plan: Plan,
  bots: readonly OpenBot[],
  match: number,
): Promise<{ result: Result; log: MatchLog | undefined }> {
  const { mode, rules, options } = plan;
  const deal = Math.ceil(match / bots.length);
  const botAt = (seat: Seat): number => (seat + match - 1) % bots.length;
  const seated = bots.map((_, seat) => sure(bots[botAt(seat)], 'a bot'));
  const referee = new Referee(
    { mode, rules, options, listed: false, clock: 0 },
    seedOf(plan.seed, deal),
    seated.map(({ name }) => playerName(name)),
    plan.save !== undefined,
  );
  const players = seated.map((bot, seat) =>
    bot.sit({ mode, rules, seat, seed: seedOf(plan.seed, deal, seat) }),
  );
  const lapse = (await makePicks(referee, players, plan)) ?? (await playOut(referee, players));
  for (const player of players) player.leave();
  if (lapse) referee.forfeit(lapse.seat);

  const { outcome, game } = referee.match;
  const { winner } = sure(outcome, 'an outcome');
  const result = {
    winner: winner === undefined ? undefined : botAt(winner),
    forfeit: lapse && {
      match,
      bot: botAt(lapse.seat),
      turn: lapse.turn,
      code: lapse.fault.code,
      message: sentenceOf(sure(seated[lapse.seat], 'a bot').name, lapse.fault),
    },
    points: mode === 'delve' ? summaryOf(game as Run).score : undefined,
  };
  return { result, log: referee.log };
}
