import { DELVERS, type DelverName } from '@lairlands/bots/delve';
import { FairDice, gameOf, newestRules } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import { type DelveEvent, type Offer, type Run, summaryOf } from '@lairlands/core/delve';

export interface Trial {
  readonly seed: string;
  readonly delver: DelverName;
  readonly hero: HeroKind;
  readonly depth: number;
}

export interface RunResult {
  /** Undefined if the run did not end. */
  readonly result: Run['result'];
  readonly rounds: number;
  readonly refused: number;
  readonly techniques: readonly string[];
  /** The action of each die. */
  readonly spent: readonly string[];
  /** Techniques, relics and bargains, once for each time. */
  readonly offered: readonly string[];
  readonly taken: readonly string[];
}

export type PlayedRun = Trial & RunResult;

const delve = gameOf({ mode: 'delve', rules: newestRules('delve') });
const MAX_ORDERS = 5000;

function cardsIn(offer: Offer): string[] {
  if (offer.type === 'technique') return [offer.technique];
  if (offer.type === 'relic') return [offer.relic];
  return offer.type === 'bargain' ? [offer.bargain] : [];
}

/** Plays one run on the real engine. The delver gets only the player's view. */
export function playRun({ seed, delver, hero, depth }: Trial, watch?: (view: Run) => void): RunResult {
  const dice = new FairDice(seed, ['run']);
  const whims = new FairDice(seed, ['bot']);
  let { state } = delve.start({ depth }, [{ hero, name: 'Bot' }], dice);
  const events: DelveEvent[] = [];
  let refused = 0;

  for (let given = 0; !state.result && given < MAX_ORDERS; ) {
    for (const order of DELVERS[delver](delve.view(state, 0), whims)) {
      given++;
      watch?.(delve.view(state, 'spectator'));
      const answer = delve.play(state, order, dice);
      const played = answer.ok ? answer : delve.play(state, delve.pass(delve.view(state, 0)), dice);
      if (played.ok) {
        state = played.state;
        events.push(...played.events);
      }
      if (answer.ok) continue;
      refused++;
      break;
    }
  }
  return {
    result: state.result,
    rounds: summaryOf(state).rounds,
    refused,
    techniques: state.hero.kit.techniques,
    spent: events.flatMap((event) => (event.type === 'spent' ? [event.action] : [])),
    offered: events.flatMap((event) => (event.type === 'offered' ? event.offers.flatMap(cardsIn) : [])),
    taken: events.flatMap((event) => (event.type === 'took' ? cardsIn(event.offer) : [])),
  };
}
