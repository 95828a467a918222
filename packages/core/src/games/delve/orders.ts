import { type Dice, NO_DICE } from '../../dice/Dice.ts';
import type { Spend } from '../../fight/Fight.ts';
import { endRound, spendDie } from '../../fight/rounds.ts';
import { foreseeSpend, legalSpends, whyNotSpend } from '../../fight/spend.ts';
import { sure } from '../../records.ts';
import type { RefusalCode } from '../../refusals.ts';
import { doorsOf } from './dungeon.ts';
import type { DelveOrder, FightStage, OfferStage, Run, RunStep, TrueRun } from './Run.ts';
import { afterRoll, enter, following, leaveFight, moveOn } from './rooms.ts';
import { delveRulesOf } from './rules/rulesets.ts';
import { afterTaking, choicesFor, whyNotTake } from './take.ts';

function whyNotUndo(run: Run, { fight, rolled, undos }: FightStage): RefusalCode | undefined {
  if (fight.spent.length === rolled.spent.length) return 'noDieToTakeBack';
  return undos < delveRulesOf(run).undosPerFight ? undefined : 'undoneEnoughInFight';
}

export function whyNotOrder(run: Run, order: DelveOrder): RefusalCode | undefined {
  const { stage } = run;
  if (run.result) return 'matchOver';
  if (order.type === 'giveUp') return undefined;
  if (order.type === 'hint') return run.hinted && 'alreadyHinted';
  if (stage.type === 'doors') {
    if (order.type !== 'enter') return 'notHere';
    return doorsOf(run).includes(order.lane) ? undefined : 'noSuchDoor';
  }
  if (stage.type === 'fight') {
    if (order.type === 'spend') return whyNotSpend(delveRulesOf(run).fight, stage.fight, order);
    if (order.type === 'undo') return whyNotUndo(run, stage);
    return order.type === 'endRound' ? undefined : 'notHere';
  }
  if (order.type === 'take') return whyNotTake(run, stage.offers[order.offer], order.action);
  return order.type === 'leave' ? undefined : 'notHere';
}

function candidates(run: Run): DelveOrder[] {
  const { stage } = run;
  if (stage.type === 'doors') return doorsOf(run).map((lane) => ({ type: 'enter', lane }));
  if (stage.type === 'fight') {
    const spends = legalSpends(delveRulesOf(run).fight, stage.fight);
    return [
      { type: 'undo' },
      ...spends.map((spend) => ({ type: 'spend', ...spend }) as const),
      { type: 'endRound' },
    ];
  }
  const takes = stage.offers.flatMap((each, offer): DelveOrder[] => {
    const named = choicesFor(run, each)?.map((action) => ({ type: 'take', offer, action }) as const);
    return named ?? [{ type: 'take', offer }];
  });
  return [...takes, { type: 'leave' }];
}

/** The last is always one that moves the run on. */
export function legalOrders(run: Run): DelveOrder[] {
  const orders: DelveOrder[] = [{ type: 'giveUp' }, { type: 'hint' }, ...candidates(run)];
  return orders.filter((order) => !whyNotOrder(run, order));
}

function spend(run: TrueRun, stage: FightStage, given: Spend, dice: Dice): RunStep {
  const rules = delveRulesOf(run).fight;
  const { die, action, target } = given;
  const plain = target === undefined ? { die, action } : { die, action, target };
  const { fight, events } = foreseeSpend(rules, stage.fight, plain);
  if (fight.unrolled === 0 && fight.result === 'undecided')
    return { run: { ...run, stage: { ...stage, fight } }, events };
  return afterRoll(run, spendDie(rules, stage.fight, plain, dice), dice, stage.undos);
}

/** Spends again all but the last of the dice since the roll. */
function undo(run: TrueRun, stage: FightStage): RunStep {
  const rules = delveRulesOf(run).fight;
  const { spent } = stage.fight;
  const fight = spent
    .slice(stage.rolled.spent.length, -1)
    .reduce((earlier, each) => spendDie(rules, earlier, each, NO_DICE).fight, stage.rolled);
  return {
    run: { ...run, stage: { ...stage, fight, undos: stage.undos + 1 } },
    events: [{ type: 'tookBack', ...sure(spent.at(-1), 'a spent die') }],
  };
}

function take(before: TrueRun, stage: OfferStage, order: DelveOrder & { type: 'take' }, dice: Dice): RunStep {
  const { action } = order;
  const offer = sure(stage.offers[order.offer], 'an offer');
  const offers = stage.offers.with(order.offer, { ...offer, taken: true });
  const run = {
    ...before,
    ...afterTaking(before, offer, action),
    stage: { ...stage, offers, picks: stage.picks - 1 },
  };
  const events = [{ type: 'took', offer, ...(action && { action }) }] as const;
  return stage.picks > 1 ? { run, events } : following(events, moveOn(run, dice));
}

/** Carries out an order that `whyNotOrder` allows. */
export function carryOut(run: TrueRun, order: DelveOrder, dice: Dice): RunStep {
  const { stage } = run;
  if (order.type === 'hint') return { run: { ...run, hinted: true }, events: [{ type: 'hinted' }] };
  if (order.type === 'giveUp')
    return {
      run: { ...(stage.type === 'fight' ? leaveFight(run, stage.fight) : run), result: 'fled' },
      events: [],
    };
  if (stage.type === 'fight' && order.type === 'spend') return spend(run, stage, order, dice);
  if (stage.type === 'fight' && order.type === 'undo') return undo(run, stage);

  // A turn is a round of a fight, or one choice outside it.
  const next = { ...run, turn: run.turn + 1 };
  if (order.type === 'enter') return enter(next, order.lane, dice);
  if (stage.type === 'fight')
    return afterRoll(next, endRound(delveRulesOf(run).fight, stage.fight, dice), dice, stage.undos);
  if (order.type === 'take' && stage.type !== 'doors') return take(next, stage, order, dice);
  return following([{ type: 'walkedOn' }], moveOn(next, dice));
}
