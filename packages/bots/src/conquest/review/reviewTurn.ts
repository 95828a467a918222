import { FairDice, sure } from '@lairlands/core';
import type { Conquest, ConquestEvent } from '@lairlands/core/conquest';
import { afterReply, averageLuck, playOut } from '../imagine.ts';
import { adviseTurn } from './adviseTurn.ts';
import { type Difference, differencesOf } from './differencesOf.ts';
import { type Doings, doingsOf } from './doingsOf.ts';
import { type LairLuck, lairLuckOf } from './lairLuckOf.ts';
import type { Story, TurnStart } from './Story.ts';

const MOST_DIFFERENCES = 3;
/** A difference of less weight is a matter of taste. */
const NOTABLE = 10;
/** A smaller gain in the win chance is lost in the estimate's noise. */
const CLEAR_GAIN = 0.03;

export interface ReviewedTurn extends Omit<TurnStart, 'chance'> {
  /** Its place among the turns' starts. */
  readonly index: number;
  /** The side's own: as its turn began, as it ended, and after the reply if there was one. */
  readonly chances: readonly number[];
  /** The side's view as the turn began, which is all that the Warlord was given. */
  readonly view: Conquest;
  readonly played: Doings;
  readonly advised: Doings;
  /** What the turn and the reply brought. */
  readonly events: readonly ConquestEvent[];
  /** The weightiest first. There are none in a turn that is much the same. */
  readonly differences: readonly Difference[];
  /** How much higher the side's chance stands after the Warlord's turn, when a Knight answers each. */
  readonly gain: number;
  readonly verdict: 'better' | 'noBetter' | 'same';
  readonly luck?: LairLuck;
}

/** The turn that begins at `starts[index]`, with its reply. Hindsight judges the advice, and has no part in giving it. */
export function reviewTurn(story: Story, starts: readonly TurnStart[], index: number): ReviewedTurn {
  const span = starts.slice(index, index + 3);
  const [{ chance, ...start }, ended] = [sure(span[0], 'a turn'), sure(span[1], 'its end')];
  const answered = span[2] ?? ended;
  const view = story.seenAt(start.moment);
  const { orders, doings: advised } = adviseTurn(view);

  const after = story.stateAt(ended.moment);
  const played = doingsOf(view, story.eventsBetween(start.moment, ended.moment), after);
  const answer = (state: Conquest): Conquest =>
    afterReply(state, view.active, new FairDice('reply'), averageLuck());
  const imagined = answer(playOut(story.stateAt(start.moment), orders, averageLuck()));
  const events = story.eventsBetween(start.moment, answered.moment);
  const { units } = story.stateAt(answered.moment);
  const fallen = played.errands.flatMap(({ id, unit, to }) => {
    const fell = events.some(
      (event) => event.type === 'killed' && event.unit.at === to && event.unit.kind === unit.kind,
    );
    return id && fell && !units[id] ? id : [];
  });
  const spared = fallen.filter((id) => imagined.units[id]);
  const all = differencesOf({ view, advised, played, fallen, spared });

  const chances = span.map((each) => story.own(each.chance));
  const luck = lairLuckOf(
    story,
    start.moment,
    answered.moment,
    story.own(answered.chance) - story.own(chance),
  );
  // In a fight that both would enter, the Warlord's middling dice are no merit of its own.
  const sameFight = luck?.side === view.active && advised.errands.some(({ lair }) => lair === luck.lair);
  const gain = sameFight ? 0 : story.chanceIn(imagined) - story.chanceIn(answer(after));
  const weight = all[0]?.weight ?? 0;
  const verdict = weight > 0 && gain >= CLEAR_GAIN ? 'better' : weight >= NOTABLE ? 'noBetter' : 'same';
  const differences = verdict === 'same' ? [] : all.slice(0, MOST_DIFFERENCES);
  return { ...start, index, chances, view, played, advised, events, differences, gain, verdict, luck };
}
