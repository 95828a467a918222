import { randomBytes } from 'node:crypto';
import { Agenda, mindOf, pauseAfter } from '@lairlands/bots';
import {
  type BotLevel,
  type Command,
  FairDice,
  gameOf,
  isBot,
  type MatchView,
  type Place,
  type Seat,
} from '@lairlands/core';
import { awaitedBot, isExhibition } from '../matches/botSeats.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Clock } from '../platform/Clock.ts';
import type { InFlight } from '../platform/InFlight.ts';
import type { Report } from '../platform/Report.ts';
import type { ThinkingQueue } from './ThinkingQueue.ts';

/** The commentary speaks as a turn begins, and the TV's bots wait for it to be read. */
const READING_MS = 1500;

export interface BotDeps {
  readonly thinking: ThinkingQueue;
  readonly clock: Clock;
  readonly inFlight: InFlight;
  readonly report: Report;
}

/** Plays the bots of one match. They get a seat's view and send ordinary commands, like anyone else. */
export class BotDriver {
  readonly #live: LiveMatch;
  readonly #deps: BotDeps;
  #agenda: Agenda | undefined;
  /** The turn in which a bot failed, and which it only passes through. */
  #failedTurn: number | undefined;
  #running = false;
  #stopped = false;
  #cancelTimer: (() => void) | undefined;

  constructor(live: LiveMatch, deps: BotDeps) {
    this.#live = live;
    this.#deps = deps;
  }

  isRunning(): boolean {
    return this.#running;
  }

  /** Plays for as long as a bot is awaited. */
  async run(): Promise<void> {
    this.#running = true;
    try {
      for (let seat = awaitedBot(this.#live.match); seat !== undefined; seat = awaitedBot(this.#live.match)) {
        // If it stops here with something left to do, the match soon comes due and it is woken again.
        if (this.#stopped || this.#playsForNobody() || !(await this.#act(seat))) break;
      }
    } catch (error) {
      this.#deps.report(error);
    }
    this.#running = false;
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelTimer?.();
  }

  #playsForNobody(): boolean {
    return isExhibition(this.#live.match) && !this.#live.isWatched();
  }

  async #act(seat: Seat): Promise<boolean> {
    const { history, id } = this.#live;
    const view = history.viewFor(seat);
    const level = view.players[seat]?.bot ?? 'knight';
    const [command] = await Promise.all([
      this.#decide(view, seat, level),
      view.place && this.#wait(this.#pause(seat) + this.#timeToRead(view.place)),
    ]);
    if (this.#stopped) return false;

    const submitted = this.#live.submit(
      { guest: history.match.players[seat]?.guest ?? '', name: '', seat },
      randomBytes(6).toString('hex'),
      command,
    );
    // The store must stay open until this is saved.
    this.#deps.inFlight.add(submitted.catch(() => {}));
    const answer = await submitted;
    if (answer.ok) return true;
    this.#agenda = undefined;
    // An order is out of place when another node has taken this bot over.
    if (['notSaved', 'unsure', 'outOfPlace'].includes(answer.code)) return false;
    // An order that came too late is simply dropped. Any other refusal is the bot's own fault.
    if (['matchOver', 'notYourTurn', 'alreadyPicked', 'noOffer'].includes(answer.code)) return true;
    const passing = this.#failedTurn === view.place?.turn;
    this.#fail(view.place, new Error(`A bot in match ${id} was refused: ${answer.message}`));
    return !passing;
  }

  async #decide(view: MatchView, seat: Seat, level: BotLevel): Promise<Command> {
    const { mode, rules, game, place, drawOffer } = view;
    const seed = `${this.#live.id}/${seat}/${place?.turn}/${place?.order}`;
    if (!game) {
      const whim = new FairDice(randomBytes(16).toString('hex'));
      return { type: 'pick', pick: view.from?.picks[seat] ?? mindOf(mode).pick(whim, rules) };
    }
    if (!place || drawOffer === 1 - seat) return { type: 'declineDraw' };

    let order = this.#agenda?.next(game);
    if (!order && this.#failedTurn !== place.turn) {
      const orders = await this.#deps.thinking
        .ask({ mode, level, view: game, seed }, this.#rival())
        .catch((error) => this.#fail(place, error));
      this.#agenda = orders && new Agenda(mode, game, orders);
      order = this.#agenda?.next(game);
    }
    return { type: 'order', order: order ?? gameOf(view).pass(game), place };
  }

  #rival(): string | undefined {
    return this.#live.match.players.find((player) => !isBot(player))?.guest;
  }

  #fail(place: Place | undefined, error: unknown): undefined {
    this.#failedTurn = place?.turn;
    if (!this.#stopped) this.#deps.report(error);
    return undefined;
  }

  /** Long enough to follow the last step. What a person could not see takes no time, or time would count it. */
  #pause(seat: Seat): number {
    if (this.#live.match.players.some(({ account }) => account === 'bot')) return 0;
    const againstPerson = this.#rival() !== undefined;
    return pauseAfter(this.#live.lastEvents.filter(({ only }) => !againstPerson || only !== seat));
  }

  #timeToRead({ order }: Place): number {
    return order === 0 && isExhibition(this.#live.match) ? READING_MS : 0;
  }

  #wait(ms: number): Promise<void> | undefined {
    if (ms === 0) return undefined;
    return new Promise((resolve) => {
      this.#cancelTimer = this.#deps.clock.after(ms, resolve);
    });
  }
}
