import { randomBytes } from 'node:crypto';
import type { BotMode } from '@lairlands/bots/kit';
import type { Table } from '@lairlands/client';
import type { Command, MatchView, Seat } from '@lairlands/core';
import type { Refused } from '@lairlands/protocol';
import type { Fault } from '../messages.ts';
import type { OpenBot } from '../openBot.ts';
import type { Player } from '../Player.ts';
import { refusedOrder } from '../readAnswers.ts';

/** Says why the server will not hear a command yet, and resolves when it is worth sending again. */
export type WaitOut = (refusal: Refused) => Promise<void>;

/** The match moved on while the bot thought. */
const LATE: readonly Refused['code'][] = [
  'outOfPlace',
  'notYourTurn',
  'matchOver',
  'alreadyPicked',
  'noOffer',
];
/** These say nothing of the command. */
const PASSING: readonly Refused['code'][] = [
  'tooFast',
  'tooMuchSaved',
  'notSaved',
  'tooManySockets',
  'unreachable',
];

function isAwaited({ phase, players, place, drawOffer }: MatchView, seat: Seat): boolean {
  return place !== undefined || drawOffer === 1 - seat || (phase === 'picking' && !players[seat]?.ready);
}

/** A bot's seat at one table. */
class Turns {
  readonly #table: Table;
  readonly #player: Player;
  readonly #seat: Seat;
  /** How much of the chronicle the bot has been told. */
  #told = 0;

  constructor(table: Table, player: Player, seat: Seat) {
    this.#table = table;
    this.#player = player;
    this.#seat = seat;
  }

  /** Waits until the bot has something to say. Undefined once the match is over. */
  async next(): Promise<Command | Fault | undefined> {
    const { view, chronicle } = await this.#table.until(
      ({ view }) => view.outcome || isAwaited(view, this.#seat),
    );
    if (view.outcome) return undefined;
    if (view.drawOffer === 1 - this.#seat) return { type: 'declineDraw' };
    if (!view.place) {
      const answer = await this.#player.pick(view);
      return answer.ok ? { type: 'pick', pick: answer.pick, nonce: randomBytes(16).toString('hex') } : answer;
    }
    const answer = await this.#player.order(view, chronicle.slice(this.#told));
    this.#told = chronicle.length;
    return answer.ok ? { type: 'order', order: answer.order, place: view.place } : answer;
  }
}

async function give(table: Table, command: Command, waitOut: WaitOut): Promise<Refused | undefined> {
  for (;;) {
    const answer = await table.send(command);
    if (answer.ok) return undefined;
    if (!PASSING.includes(answer.code)) return answer;
    await waitOut(answer);
  }
}

async function playOut(table: Table, turns: Turns, waitOut: WaitOut): Promise<Fault | undefined> {
  for (let next = await turns.next(); next; next = await turns.next()) {
    if ('ok' in next) return next;
    const refusal = await give(table, next, waitOut);
    if (refusal && !LATE.includes(refusal.code))
      return refusedOrder('order' in next ? next.order : 'pick' in next ? next.pick : next, refusal);
    if (refusal) await table.sync();
  }
  return undefined;
}

/** Plays a match from wherever it stands to its end. A bot at fault gives it up, so that its rival need not wait. */
export async function playAt(
  table: Table,
  seat: Seat,
  bot: OpenBot,
  waitOut: WaitOut,
): Promise<Fault | undefined> {
  const { mode, rules } = table.state.view;
  const player = bot.sit({ mode: mode as BotMode, rules, seat, seed: randomBytes(32).toString('hex') });
  const fault = await playOut(table, new Turns(table, player, seat), waitOut).finally(() => player.leave());
  if (fault) await give(table, { type: table.state.view.game ? 'resign' : 'cancel' }, waitOut);
  return fault;
}
