import {
  type Fight,
  type FightRules,
  foreseeReply,
  foreseeSpend,
  legalSpends,
  loadoutOf,
  type Spend,
} from '@lairlands/core/fight';
import { fingerprint, printOfActions } from './fingerprint.ts';

/** What a fight is worth, in HP, once the monsters have replied. */
export type Judge = (replied: Fight) => number;

/** Below any position in which the hero lives. */
export const DEATH = -2000;
/** What a relic that can be used up is worth. */
export const RELIC = 60;

export interface Search {
  readonly judge: Judge;
  /** How many positions are followed from each die to the next. */
  readonly width: number;
  /** Leaves out the spends that roll, so that what is found is sure. */
  readonly sure?: boolean;
}

export interface Line {
  readonly fight: Fight;
  /** As it would stand if the round were ended here. */
  readonly replied: Fight;
  readonly spends: readonly Spend[];
  /** How many of the spends come before a new die is seen. */
  readonly untilRoll?: number;
  readonly worth: number;
}

/** A die that is yet to be rolled is taken for this. */
const MIDDLING_FACE = 4;
// In HP.
const DIE_LEFT = 8;
const PIP_LEFT = 2.5;
const DAMAGE = 0.4;
const CROWDING = 12;
const LATE_ROLL = 0.6;
const SPARE_HP = 500;

export function replyTo(rules: FightRules, fight: Fight): Fight {
  return fight.result === 'undecided' ? foreseeReply(rules, fight).fight : fight;
}

/** Ranks a line that is under way. Damage counts for more than the judge says, since more dice may finish the job. */
function promiseOf(rules: FightRules, judge: Judge, { fight, replied, worth }: Line): number {
  const { hero, foes, dice } = fight;
  // Death would hide by how much a line falls short.
  const soFar =
    replied.result === 'lost'
      ? judge(replyTo(rules, { ...fight, hero: { ...hero, hp: hero.hp + SPARE_HP } })) - SPARE_HP
      : worth;
  const dealt = foes.reduce((sum, { lost }) => sum + lost, 0);
  return dice.reduce((sum, die) => sum + DIE_LEFT + PIP_LEFT * die, soFar + DAMAGE * dealt);
}

/** The most promising lines. Those that use the same actions crowd each other out, so that a slow start survives. */
function narrowed(rules: FightRules, judge: Judge, lines: readonly Line[], width: number): Line[] {
  const ranked = lines.map((line) => ({ line, promise: promiseOf(rules, judge, line) })).sort(byPromise);
  const alike = new Map<number, number>();
  for (const each of ranked) {
    const actions = printOfActions(each.line.spends);
    const ahead = alike.get(actions) ?? 0;
    alike.set(actions, ahead + 1);
    each.promise -= CROWDING * ahead;
  }
  return ranked
    .sort(byPromise)
    .slice(0, width)
    .map(({ line }) => line);
}

function byPromise(a: { promise: number }, b: { promise: number }): number {
  return b.promise - a.promise;
}

/** The best way found to spend the dice that are left, by a beam search on the engine's own forecasts. */
export function searchRound(rules: FightRules, start: Fight, { judge, width, sure }: Search): Line {
  const { triggers } = loadoutOf(rules, start.hero);
  const seals = start.foes.some(({ kind }) => rules.foes[kind].trick.type === 'seals');
  const lastMatters = seals || Boolean(triggers.pair ?? triggers.stair);
  const seen = new Set<number>();
  const idle = replyTo(rules, start);
  let best: Line = { fight: start, replied: idle, spends: [], untilRoll: undefined, worth: judge(idle) };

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
    const replied = replyTo(rules, fight);
    const worth = judge(replied) - LATE_ROLL * (untilRoll ?? 0);
    return { fight, replied, spends: [...line.spends, spend], untilRoll, worth };
  };

  for (let lines = [best]; lines.length > 0; ) {
    const longer: Line[] = [];
    for (const shorter of lines) {
      for (const spend of legalSpends(rules, shorter.fight)) {
        const line = extend(shorter, spend);
        if (!line) continue;
        if (line.worth > best.worth) best = line;
        if (line.fight.result === 'undecided' && line.fight.dice.length > 0) longer.push(line);
      }
    }
    lines = longer.length > width ? narrowed(rules, judge, longer, width) : longer;
  }
  return best;
}
