import { setTimeout as sleep } from 'node:timers/promises';
import { Agenda, hasBots, mindOf, think } from '@lairlands/bots';
import type { Table } from '@lairlands/client';
import { type Command, type Dice, gameOf, type Mode, type Modes, oneOf } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import type { Ledger } from './Ledger.ts';

const REPEAT_CHANCE = 0.1;
const CHAT_CHANCE = 0.02;
/** The server's bots take their time, so whoever meets one gives up early. */
const TURNS_AGAINST_BOT = 4;

/** Plays a seat to the end, repeats some commands, and writes down every answer. */
export class Player {
  readonly #table: Table;
  readonly #ledger: Ledger;
  readonly #dice: Dice;
  readonly #name: string;
  #serial = 0;
  #agenda: Agenda | undefined;

  constructor(table: Table, ledger: Ledger, dice: Dice, name: string) {
    this.#table = table;
    this.#ledger = ledger;
    this.#dice = dice;
    this.#name = name;
  }

  async join(): Promise<void> {
    while (!(await this.#send({ type: 'join' }))) await sleep(100);
    await this.#table.sync();
  }

  /** `pause` is how long to think before each order. After `turns`, a player who has a rival resigns. */
  async play(pause: () => number, turns: number): Promise<void> {
    const table = this.#table;
    const { mode, rules } = table.state.view;
    const pick = hasBots(mode)
      ? mindOf(mode).pick(this.#dice, rules)
      : { hero: oneOf(this.#dice, HERO_KINDS), name: 'Ada' };
    while (!table.state.view.outcome && !table.state.view.players[Number(table.state.viewer)]?.ready) {
      if (!(await this.#send({ type: 'pick', pick, nonce: '00'.repeat(8) }))) await sleep(100);
    }
    for (;;) {
      const { place, game, players } = (await table.until(({ view }) => view.place || view.outcome)).view;
      if (!place || !game) return;
      await sleep(pause());
      if (this.#dice.chance(CHAT_CHANCE)) await this.#chat();
      const lastTurn = players.some(({ bot }) => bot) ? Math.min(turns, TURNS_AGAINST_BOT) : turns;
      const givesUp = players.length > 1 && place.turn > lastTurn;
      if (
        await this.#send(
          givesUp ? { type: 'resign' } : { type: 'order', order: this.#choose(mode, rules, game), place },
        )
      )
        continue;
      this.#agenda = undefined;
      await sleep(100);
    }
  }

  #choose<M extends Mode>(mode: M, rules: number, view: Modes[M]['view']): Modes[Mode]['order'] {
    if (!hasBots(mode)) return oneOf(this.#dice, gameOf({ mode, rules }).legalOrders(view));
    const planned = this.#agenda?.next(view);
    if (planned) return planned;
    this.#agenda = new Agenda<Mode>(
      mode,
      view,
      think({ mode, level: 'squire', view, seed: String(this.#dice.between(0, 1e9)) }),
    );
    return this.#agenda.next(view) ?? gameOf({ mode, rules }).pass(view);
  }

  async #chat(): Promise<void> {
    const text = this.#newId();
    if ((await this.#table.say(text)).ok) this.#ledger.said.add(text);
  }

  async #send(command: Command): Promise<boolean> {
    const id = this.#newId();
    const copies = this.#dice.chance(REPEAT_CHANCE) ? 2 : 1;
    const answers = await Promise.all(Array.from({ length: copies }, () => this.#table.send(command, id)));
    // Copies that are sent together may be heard in any order, but once one is accepted, every later one must be.
    const verdicts = this.#dice.chance(REPEAT_CHANCE) ? [await this.#table.send(command, id)] : answers;
    const ok = [...answers, ...verdicts].some((answer) => answer.ok);
    if (ok) this.#ledger.accepted.add(id);
    if (verdicts.every((answer) => !answer.ok && answer.code !== 'unreachable')) this.#ledger.refused.add(id);
    return ok;
  }

  #newId(): string {
    return `${this.#name}-${this.#serial++}`;
  }
}
