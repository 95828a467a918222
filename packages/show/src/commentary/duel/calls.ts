import type { Seat } from '@lairlands/core';
import {
  actionsOf,
  foreseeTake,
  heroAt,
  isDrafting,
  legalTakes,
  type PoolDuel,
  poolDuelRulesOf,
  type Take,
} from '@lairlands/core/duel/pool';
import { type Call, type Calls, endOf, lastEvent, type Passage } from '../Voice.ts';
import { boutWon } from './bouts.ts';
import { combinationOf } from './combinations.ts';
import type { DuelSaying } from './DuelSaying.ts';

type Turn = Passage<PoolDuel>;

/** In HP: a blow worth a word, and what a denial or a Guard must be worth. */
const HEAVY = 105;
const WORTH = 45;
const HIGHEST_FACE = 6;

/** What each take would do to the rival, were it this seat's turn. */
function blowsOf(duel: PoolDuel, seat: Seat): (Take & { damage: number; fells: boolean })[] {
  const [rules, turn] = [poolDuelRulesOf(duel), { ...duel, active: seat }];
  const { hp, guard } = heroAt(duel, 1 - seat);
  return legalTakes(rules, turn).map((take) => {
    const left = heroAt(foreseeTake(rules, turn, take).duel, 1 - seat);
    return { ...take, damage: hp + guard - left.hp - left.guard, fells: left.hp <= 0 };
  });
}

/** Whether an Attack on the best face would fell the rival, whatever the pool holds. */
function isOneBlowAway(duel: PoolDuel, seat: Seat): boolean {
  return blowsOf({ ...duel, dice: [HIGHEST_FACE] }, seat).some(
    ({ action, fells }) => action === 'attack' && fells,
  );
}

function drafted(turn: Turn): Calls<DuelSaying> {
  const { before, after } = turn;
  const seat = before.active;
  const [own, theirs] = [seat, 1 - seat].map((each) => heroAt(after, each).techniques.at(-1));
  const actions = actionsOf(poolDuelRulesOf(after), heroAt(after, seat));
  const done = { seat, deed: endOf(turn) };
  // A first pick that has had its line is not told again.
  const topic = `draft ${after.bout}`;
  const combinations = actions.flatMap((first) =>
    actions.flatMap((second): Call<DuelSaying>[] => {
      const cards = [first.id, second.id] as const;
      const how = own && cards.includes(own) && combinationOf(first, second);
      return how
        ? [{ type: 'combination', how, cards, ...done, weight: 2, ...(isDrafting(after) && { topic }) }]
        : [];
    }),
  );
  return [
    ...combinations,
    own && theirs && !isDrafting(after) && { type: 'drafts', own, theirs, ...done, weight: 2, topic },
  ];
}

/** What a take did to the rival's choices. */
function spoilt(turn: Turn, { die, action }: Take): Call<DuelSaying> | undefined {
  const { before, after } = turn;
  const seat = before.active;
  if (after.pool !== before.pool || after.active === seat) return undefined;
  const [had, has] = [blowsOf(before, 1 - seat), blowsOf(after, 1 - seat)];
  const done = { seat, die, deed: endOf(turn) };
  if (had.some(({ fells }) => fells) && !has.some(({ fells }) => fells))
    return { type: 'reprieve', action, hp: heroAt(after, seat).hp, ...done, weight: 2 };

  const [best] = had.toSorted((a, b) => b.damage - a.damage);
  if (best?.die !== die || best.action === 'attack' || has.some(({ damage }) => damage > best.damage - WORTH))
    return undefined;
  const card = actionsOf(poolDuelRulesOf(after), heroAt(after, 1 - seat)).find(
    ({ id }) => id === best.action,
  );
  if (after.dice.some((face) => card?.faces.includes(face))) return undefined;
  return { type: 'denied', starved: best.action, ...done, weight: 2 };
}

function newPool(duel: PoolDuel): Call<DuelSaying> {
  const { opener: seat, pool } = duel;
  return { type: 'newPool', seat, pool, hp: [heroAt(duel, seat).hp, heroAt(duel, 1 - seat).hp], weight: 1 };
}

function taken(turn: Turn, take: Take): Calls<DuelSaying> {
  const { before, after } = turn;
  const { active: seat, bout } = before;
  const rules = poolDuelRulesOf(before);
  const { duel, events } = foreseeTake(rules, before, take);
  const hurts = events.flatMap((event) => (event.type === 'hurt' ? event : []));
  const winner = lastEvent(turn, 'boutEnded')?.event.winner;
  if (winner !== undefined) {
    const cause = hurts.find(({ hp }) => hp <= 0)?.by ?? 'time';
    const by =
      cause === 'burning' || cause === 'poisoned' || cause === 'barbed' || cause === 'time'
        ? cause
        : take.action;
    return [{ ...boutWon(turn, winner, heroAt(duel, winner).hp), by }];
  }

  const [own, rival] = [heroAt(after, seat), heroAt(after, 1 - seat)];
  const lost = heroAt(before, 1 - seat).hp - rival.hp;
  const blocked = hurts.reduce((sum, hurt) => sum + (hurt.who === seat ? 0 : hurt.blocked), 0);
  const [condition] = events.flatMap((event) =>
    event.type === 'afflicted' && event.who !== seat ? event.condition : [],
  );
  const amount = own.hp - heroAt(before, seat).hp;
  const [{ action }, deed] = [take, endOf(turn)];
  return [
    spoilt(turn, take),
    lost >= HEAVY && { type: 'heavyBlow', seat, action, lost, hp: rival.hp, deed, weight: 2 },
    lost > 0 &&
      isOneBlowAway(after, seat) && {
        type: 'onTheRopes',
        seat,
        hp: rival.hp,
        isMatchPoint: own.bouts === rules.boutsToWin - 1,
        isMutual: isOneBlowAway(after, 1 - seat),
        deed,
        weight: 2,
        topic: `ropes ${bout} ${seat}`,
      },
    lost === 0 && blocked >= WORTH && { type: 'absorbed', seat: 1 - seat, action, blocked, deed, weight: 1 },
    amount >= WORTH && { type: 'recovers', seat, amount, hp: own.hp, deed, weight: 1 },
    condition && {
      type: 'afflicts',
      seat,
      action,
      condition,
      deed,
      weight: 1,
      topic: `${condition} ${bout} ${seat}`,
    },
    after.pool > before.pool && newPool(after),
  ];
}

export function callsOf(turn: Turn): Calls<DuelSaying> {
  if (lastEvent(turn, 'drafted')) return drafted(turn);
  const take = lastEvent(turn, 'taken')?.event;
  return take ? taken(turn, take) : [];
}
