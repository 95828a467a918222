import { FairDice } from '@lairlands/core';
import type { Conquest, Side } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { playOut } from '../imagine.ts';
import { planTurn } from '../planTurn.ts';
import { KNIGHT } from '../Style.ts';
import type { Story } from './Story.ts';

const TRIES = 10;
/** A result that comes no more often than this was not to be expected. */
const RARELY = 3;

type Result = 'won' | 'fell' | 'left';

/** A lair fight that went as it seldom does. */
export interface LairLuck {
  readonly side: Side;
  readonly lair: Coord;
  readonly result: Result;
  /** How often it ended so when a bot fought it again with other dice. */
  readonly times: number;
  readonly tries: number;
}

function lairFightOf({ fight, foray }: Conquest): { lair: Coord; hero: string } | undefined {
  return fight ?? foray;
}

function foughtAgain(before: Conquest, lair: Coord, hero: string, seed: string): Conquest {
  const dice = new FairDice(seed);
  let state = playOut(before, [{ type: 'fight', unit: hero, at: lair }], dice);
  while (lairFightOf(state)) state = playOut(state, planTurn(state, KNIGHT, dice), dice);
  return state;
}

/** The fight between two moments that made at least half of `swing` by an unusual result, if there was one. */
export function lairLuckOf(story: Story, from: number, to: number, swing: number): LairLuck | undefined {
  let entered = from;
  for (let moment = from + 1; moment <= to; moment++) {
    const [last, after] = [story.stateAt(moment - 1), story.stateAt(moment)];
    const fight = lairFightOf(last);
    if (!fight) entered = moment - 1;
    if (!fight || lairFightOf(after)) continue;
    const before = story.stateAt(entered);
    if (!((story.chanceIn(after) - story.chanceIn(before)) / swing >= 0.5)) continue;

    const { lair, hero } = fight;
    const resultIn = ({ units, lairs }: Conquest): Result =>
      !units[hero] ? 'fell' : lairs[lair] ? 'left' : 'won';
    const result = resultIn(after);
    // Leaving is a choice, not a roll.
    if (result === 'left') continue;
    const others = Array.from({ length: TRIES }, (_, index) =>
      foughtAgain(before, lair, hero, `try ${index}`),
    );
    const times = others.filter((other) => resultIn(other) === result).length;
    if (times <= RARELY) return { side: before.active, lair, result, times, tries: TRIES };
  }
  return undefined;
}
