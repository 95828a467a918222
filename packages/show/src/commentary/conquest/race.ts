import { type Conquest, enemyOf, rulesOf, seatOf, type Trial } from '@lairlands/core/conquest';
import {
  ageOf,
  holdingsOf,
  isDeed,
  leaderOf,
  prizeOf,
  roundsLeftInAge,
  shareOf,
  trialsOf,
  winningLead,
} from '@lairlands/core/conquest/ages';
import { type Call, type Calls, lastEvent, type Passage } from '../Voice.ts';
import { armyOf, bySide, gloryOf } from './bySide.ts';
import type { RaceSaying } from './ConquestSaying.ts';

type Race = Call<RaceSaying> | undefined;

/** A trial is still a contest while the side behind has this share of the leader's score. */
const CONTEST = 0.6;
/** The share of the first edition's goal from which it is in sight. */
const IN_SIGHT = 0.85;

function closeness({ blue, red }: Trial): number {
  return Math.min(blue, red) / Math.max(1, blue, red);
}

function contestsOf(state: Conquest): Trial[] {
  return trialsOf(state)
    .filter((trial) => closeness(trial) >= CONTEST)
    .sort((a, b) => closeness(b) - closeness(a));
}

function trialsJudged(turn: Passage<Conquest>): Race {
  const { before, after, events } = turn;
  const trials = events.flatMap((event) => (event.type === 'trialJudged' ? event.trial : []));
  const deed = lastEvent(turn, 'trialJudged')?.deed;
  if (!deed) return undefined;
  const winner = leaderOf(bySide((side) => trials.filter((trial) => leaderOf(trial) === side).length));
  const seat = winner && { seat: seatOf(winner) };
  return {
    type: 'trialsJudged',
    age: ageOf(before),
    trials,
    glory: gloryOf(after),
    ...seat,
    deed,
    weight: 3,
  };
}

/** Scores are compared a whole round apart, since each side scores in its own turn. */
function trialTurns({ after, past }: Passage<Conquest>): Race {
  const earlier = past.at(-2);
  if (!earlier || ageOf(earlier) !== ageOf(after)) return undefined;
  for (const [index, trial] of trialsOf(after).entries()) {
    const [side, was] = [leaderOf(trial), trialsOf(earlier)[index]];
    if (side && was && leaderOf(was) === enemyOf(side))
      return {
        type: 'trialTurns',
        side,
        seat: seatOf(side),
        trial,
        rounds: roundsLeftInAge(after) + 1,
        weight: 2,
      };
  }
  return undefined;
}

/** In the last turn of an age, the rival's scores are final. */
function trialSlips(state: Conquest): Race {
  const side = state.active;
  const { blue, red } = gloryOf(state);
  // One that cannot change who leads is a footnote.
  const weight = Math.abs(blue - red) <= 2 * prizeOf(state) ? 3 : 1;
  for (const trial of contestsOf(state)) {
    const { kind } = trial;
    const needs = trial[enemyOf(side)] - trial[side] + 1;
    const holds = isDeed(kind) ? undefined : holdingsOf(state, kind, side);
    if (needs <= (holds ?? 0)) continue;
    const facts = { side, kind, needs, ...(holds !== undefined && { holds }), prize: prizeOf(state) };
    return { type: 'trialSlips', ...facts, seat: seatOf(enemyOf(side)), weight };
  }
  return undefined;
}

/** Match point: the lead that there would be if the trials were judged as they stand. */
function knockoutNear(state: Conquest): Race {
  const needed = winningLead(state);
  const glory = bySide((side) =>
    trialsOf(state).reduce((sum, trial) => sum + shareOf(state, trial, side), state.sides[side].glory),
  );
  const [side, lead] = [leaderOf(glory), Math.abs(glory.blue - glory.red)];
  return side && lead >= needed
    ? { type: 'knockoutNear', side, seat: seatOf(side), lead, needed, weight: 3 }
    : undefined;
}

function goalNear(state: Conquest): Race {
  const side = leaderOf(gloryOf(state));
  if (!side || !state.gloryGoal) return undefined;
  const short = state.gloryGoal - state.sides[side].glory;
  if (short <= 0 || short > (1 - IN_SIGHT) * state.gloryGoal) return undefined;
  return { type: 'goalNear', side, seat: seatOf(side), short, weight: 3, topic: `goal ${side}` };
}

/** The race for glory: trials, and how near the end is. */
export function raceIn(turn: Passage<Conquest>): Calls<RaceSaying> {
  const { after: state } = turn;
  const opensRound = state.active === state.starter;
  const endsAge = roundsLeftInAge(state) === 0;
  const [contest] = contestsOf(state);
  const prize = prizeOf(state);
  if (!opensRound) return [trialsJudged(turn), endsAge && trialSlips(state)];
  return [
    trialsJudged(turn),
    state.round === rulesOf(state).lastRound
      ? { type: 'lastRound', glory: gloryOf(state), atStake: prize * trialsOf(state).length, weight: 3 }
      : knockoutNear(state),
    goalNear(state),
    trialTurns(turn),
    endsAge && contest && { type: 'trialCloses', trial: contest, prize, weight: 2 },
  ];
}

/** For a quiet stretch. */
export function standingsIn(state: Conquest): Race {
  const [glory, armies] = [gloryOf(state), bySide((side) => armyOf(state, side).length)];
  if (state.active !== state.starter || glory.blue + glory.red === 0) return undefined;
  return { type: 'standings', glory, armies, weight: 1, topic: `standings ${Math.floor(state.round / 4)}` };
}
