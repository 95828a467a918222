import type { Conquest, UnitState } from '@lairlands/core/conquest';
import { createStore, type StoreApi } from 'zustand';
import type { Playback } from '../../../match/session/Playback.ts';
import type { MapOrder } from '../foresight.ts';
import {
  isPlannable,
  judge,
  type PlannedOrder,
  review,
  type Step,
  stepOf,
  type Verdict,
} from '../plan/steps.ts';
import type { Draft, SavedPlan } from './savedPlan.ts';

type Held = Extract<Verdict, { held: string }>;

/** What became of a plan that was given. Each step that was held back notes how far its unit's turn had got. */
export interface Report {
  readonly round: number;
  readonly given: number;
  readonly held: readonly (Held & Pick<UnitState, 'orders'>)[];
}

interface Planned {
  readonly draft: Draft;
  readonly giving: boolean;
  readonly report?: Report;
}

type Give = (state: Conquest, order: MapOrder) => Promise<boolean>;

/** The orders that a player lines up during the rival's turn. They stay in the browser until they are given. */
export class Planner {
  readonly store: StoreApi<Planned>;
  readonly #saved: SavedPlan;
  readonly #playback: Playback<'conquest'>;
  readonly #give: Give;

  constructor(saved: SavedPlan, playback: Playback<'conquest'>, give: Give) {
    this.#saved = saved;
    this.#playback = playback;
    this.#give = give;
    this.store = createStore<Planned>(() => ({ draft: saved.read(), giving: false }));
  }

  /** Keeps up with the seat's other tabs. Returns the function that stops that. */
  follow(): () => void {
    return this.#saved.onChange(() => this.store.setState({ draft: this.#saved.read() }));
  }

  /** Plans orders on top of the others. `turn` is how the player's next turn would begin. */
  add(turn: Conquest, orders: readonly MapOrder[]): void {
    const { verdicts, after } = review(turn, stepsFor(this.store.getState().draft, turn));
    const step = orders.every(isPlannable) && stepOf(after, orders);
    if (!step) return;
    // A unit's new order takes the place of those that no longer hold.
    const kept = verdicts.filter((old) => !(old.held && step.actor && old.step.actor?.id === step.actor.id));
    this.#keep({ round: turn.round, steps: [...kept.map((old) => old.step), step] });
  }

  drop(index: number): void {
    const { round, steps } = this.store.getState().draft;
    this.#keep({ round, steps: steps.toSpliced(index, 1) });
  }

  discard(): void {
    this.#keep({ round: 0, steps: [] });
    this.store.setState({ report: undefined });
  }

  /** Gives the steps that hold. Each waits for the answer to the last, which under fog may uncover a danger. */
  async give(): Promise<void> {
    const turn = this.#turn();
    if (!turn || this.store.getState().giving) return;
    this.store.setState({ giving: true });
    const skipped: Held[] = [];
    // No other order can be given during a fight, so it comes last.
    const fights: PlannedOrder[] = [];
    let given = 0;
    for (let state = this.#turn(); state; state = this.#turn()) {
      const [step] = stepsFor(this.store.getState().draft, state);
      if (!step) break;
      const verdict = judge(state, step);
      if (verdict.held === undefined) {
        // What the server did not take stays in the plan, with all that follows it.
        if (!(await this.#send(verdict.orders.filter(({ type }) => type !== 'fight')))) break;
        fights.push(...verdict.orders.filter(({ type }) => type === 'fight'));
        given++;
      } else skipped.push(verdict);
      this.drop(0);
    }
    await this.#send(fights);
    const { units } = this.#turn() ?? turn;
    const held = skipped.map((each) => ({
      ...each,
      orders: each.step.actor && units[each.step.actor.id]?.orders,
    }));
    this.store.setState({ giving: false, report: { round: turn.round, given, held } });
  }

  async #send(orders: readonly PlannedOrder[]): Promise<boolean> {
    for (const order of orders) {
      const state = this.#turn();
      if (!state || !(await this.#give(state, order))) return false;
    }
    return true;
  }

  /** The position, while it is the player's turn. */
  #turn(): Conquest | undefined {
    this.#playback.skipAhead();
    const { game, place } = this.#playback.store.getState().viewerState.view;
    return place && game;
  }

  #keep(draft: Draft): void {
    this.#saved.write(draft);
    this.store.setState({ draft });
  }
}

const NO_STEPS: readonly Step[] = [];

/** A plan lapses with the turn that it was made for. */
export function stepsFor({ round, steps }: Draft, turn: Conquest): readonly Step[] {
  return round === turn.round ? steps : NO_STEPS;
}
