import {
  type Fight,
  type FightRules,
  foreseeReply,
  foreseeSpend,
  legalSpends,
  loadoutOf,
  type Spend,
} from '@lairlands/core/fight';
import { fingerprint } from './fingerprint.ts';

/** What a fight is worth, in HP, once the monsters have replied. */
export type Judge = (replied: Fight) => number;

export interface Search {
  readonly judge: Judge;
  /** How many positions are followed from each die to the next. */
  readonly width: number;
  /** Leaves out the spends that roll, so that what is found is sure. */
  readonly sure?: boolean;
}

export interface Line {
  readonly fight: Fight;
  readonly spends: readonly Spend[];
  /** How many of the spends come before a new die is seen. */
  readonly untilRoll?: number;
  readonly worth: number;
}

/** A die that is yet to be rolled is taken for this. */
const MIDDLING_FACE = 4;
// In HP. The first two only rank the lines that are still under way.
const DIE_LEFT = 14;
const PIP_LEFT = 1.2;
const LATE_ROLL = 0.6;

export function replyTo(rules: FightRules, fight: Fight): Fight {
  return fight.result === 'undecided' ? foreseeReply(rules, fight).fight : fight;
}

function promiseOf({ worth, fight }: Line): number {
  return fight.dice.reduce((sum, die) => sum + DIE_LEFT + PIP_LEFT * die, worth);
}

/** The best way found to spend the dice that are left, by a beam search on the engine's own forecasts. */
export function searchRound(rules: FightRules, start: Fight, { judge, width, sure }: Search): Line {
  const { triggers } = loadoutOf(rules, start.hero);
  const seals = start.foes.some(({ kind }) => rules.foes[kind].trick.type === 'seals');
  const lastMatters = seals || Boolean(triggers.pair ?? triggers.stair);
  const seen = new Set<number>();
  let best: Line = { fight: start, spends: [], worth: judge(replyTo(rules, start)) };

  const extend = (line: Line, spend: Spend): Line | undefined => {
    let { fight } = foreseeSpend(rules, line.fight, spend);
    let { untilRoll } = line;
    if (fight.unrolled > 0 && fight.result === 'undecided') {
      if (sure) return undefined;
      untilRoll ??= line.spends.length + 1;
      fight = { ...fight, unrolled: 0, dice: [...fight.dice, ...Array(fight.unrolled).fill(MIDDLING_FACE)] };
    }
    const print = fingerprint(fight, lastMatters) ^ (untilRoll ?? 0);
    if (seen.has(print)) return undefined;
    seen.add(print);
    // Rolling early leaves more dice to suit to what comes.
    const worth = judge(replyTo(rules, fight)) - LATE_ROLL * (untilRoll ?? 0);
    return { fight, spends: [...line.spends, spend], untilRoll, worth };
  };

  for (let lines = [best]; lines.length > 0; ) {
    const longer: { line: Line; promise: number }[] = [];
    for (const shorter of lines) {
      for (const spend of legalSpends(rules, shorter.fight)) {
        const line = extend(shorter, spend);
        if (!line) continue;
        if (line.worth > best.worth) best = line;
        const goesOn = line.fight.result === 'undecided' && line.fight.dice.length > 0;
        if (goesOn) longer.push({ line, promise: promiseOf(line) });
      }
    }
    if (longer.length > width) longer.sort((a, b) => b.promise - a.promise).length = width;
    lines = longer.map(({ line }) => line);
  }
  return best;
}
