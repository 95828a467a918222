import type { MatchEvent, MatchView, Seat } from '@lairlands/core';
import { favouredBy, type Outlook } from '../chances/index.ts';
import type { Mark, Remark } from '../ShowState.ts';

import type { Call, Passage } from './Voice.ts';
import { type AnyGame, voiceOf } from './voiceOf.ts';

/** Beyond these, only the end is remarked on. */
const MOST_REMARKS = 200;
/** No voice looks further back than a bout, an age or a fight. */
const TURNS_REMEMBERED = 64;
/** A favourite is not named again within so many turns. */
const TURNS_BETWEEN_LEADS = 4;
/** These reasons tell what a Duel's dice could yet do, and the commentary speaks only of what has been done. */
const UNSAID = ['pool', 'finish'];

/** The start of a turn, or the end of the match. */
interface Beat {
  readonly view: MatchView;
  readonly turn: number;
  readonly mark: Mark;
  readonly outlook?: Outlook;
  /** Since the last beat. */
  readonly events: readonly MatchEvent[];
}

/** Chooses, of all that could be said after a turn, the one thing that is worth it, or none. */
export class Commentator {
  readonly #topics = new Set<string>();
  readonly #counts = new Map<string, number>();
  #past: readonly AnyGame[] = [];
  #turn = 0;
  #said = 0;
  #spokeIn = 0;
  #favourite: { readonly seat: Seat; readonly since: number } | undefined;

  remarksOn(beat: Beat): Remark[] {
    const { view, turn, mark, events } = beat;
    const { game: after, outcome } = view;
    if (!after) return [];
    const past = this.#past;
    const since = mark.told - events.length;
    const calls = this.#choose(beat, { before: past.at(-1) ?? after, after, past, events, since, outcome });
    this.#past = [...past.slice(1 - TURNS_REMEMBERED), after];
    this.#turn = turn;
    return calls.map((call) => this.#say(call, beat));
  }

  #choose(beat: Beat, passage: Passage<AnyGame>): Call[] {
    const voice = voiceOf(beat.view);
    const { past, after, outcome } = passage;
    // At the end of a match under fog, the turns that were held back may come all at once.
    const isOneTurn = past.length > 0 && beat.turn <= this.#turn + 1;
    const calls = (isOneTurn && this.#said < MOST_REMARKS ? voice.callsOf(passage) : [])
      .flatMap((call) => (call && this.#isNews(call) ? call : []))
      .sort((a, b) => b.weight - a.weight);
    const great = calls.filter(({ weight }) => weight === 3).slice(0, 2);
    if (outcome) return [...great.filter(({ deed }) => deed).slice(0, 1), voice.ending(passage, outcome)];
    if (past.length === 0) return [voice.opening(after)];

    const [best] = calls;
    const isDue = best && beat.turn - this.#spokeIn >= (voice.patience[best.weight - 1] ?? 0);
    const lead = great.length < 2 && this.#said < MOST_REMARKS && this.#newLead(beat, voice.favourite);
    const chosen = great.length > 0 ? inOrder(great) : isDue && !(lead && best.weight === 1) ? [best] : [];
    return lead ? [...chosen, lead] : chosen;
  }

  #isNews({ topic, sequelTo }: Call): boolean {
    return !(topic && this.#topics.has(topic)) && (!sequelTo || this.#topics.has(sequelTo));
  }

  #newLead({ outlook, turn }: Beat, least: number): Call | undefined {
    if (!outlook) return undefined;
    const seat = outlook.chance >= 0.5 ? 0 : 1;
    const chance = seat === 0 ? outlook.chance : 1 - outlook.chance;
    const last = this.#favourite;
    if (chance < least || last?.seat === seat || turn < (last?.since ?? 0) + TURNS_BETWEEN_LEADS)
      return undefined;
    const reason = outlook.reasons.find((each) => favouredBy(each) === seat);
    if (reason && UNSAID.includes(reason.factor)) return undefined;
    this.#favourite = { seat, since: turn };
    return {
      type: 'lead',
      seat,
      chance,
      turned: Boolean(last),
      ...(reason && { reason }),
      weight: last ? 3 : 2,
    };
  }

  #say({ topic, sequelTo, ...call }: Call, { turn, mark }: Beat): Remark {
    const nth = this.#counts.get(call.type) ?? 0;
    this.#counts.set(call.type, nth + 1);
    if (topic) this.#topics.add(topic);
    this.#said++;
    this.#spokeIn = turn;
    return { ...call, ...mark, nth };
  }
}

/** Deeds as they happened, and then how things stand. */
function inOrder(calls: readonly Call[]): Call[] {
  return calls.toSorted((a, b) => (a.deed ?? Number.MAX_VALUE) - (b.deed ?? Number.MAX_VALUE));
}
