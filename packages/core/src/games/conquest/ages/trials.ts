import { type Dice, shuffled } from '../../../dice/Dice.ts';
import { sure } from '../../../records.ts';
import type { Draft } from '../Draft.ts';
import { citiesOf } from '../economy/cities.ts';
import { DEEDS, type Deed, type Holding, type TrialKind } from '../kinds.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { centreOf, halfOf } from '../map/regions.ts';
import { Atlas } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import { type Conquest, enemyOf, SIDES, type Side, type Trial } from '../state.ts';
import { isMilitary, unitsOf } from '../units/units.ts';
import { ageOf, worthOfAge } from './ages.ts';

export const CENTRE_STEPS = 2;

export function trialsOf(state: Conquest, age = ageOf(state)): readonly Trial[] {
  return state.trials?.[age] ?? [];
}

export function isDeed(kind: TrialKind): kind is Deed {
  return DEEDS.some((deed) => deed === kind);
}

export function prizeOf(state: Conquest, age = ageOf(state)): number {
  return (rulesOf(state).ages?.prize ?? 0) * worthOfAge(state, age);
}

export function leaderOf({ blue, red }: Readonly<Record<Side, number>>): Side | undefined {
  return blue === red ? undefined : blue > red ? 'blue' : 'red';
}

/** Whether a side scores in a trial for having military on this tile. */
export function scoresOn(state: Conquest, kind: TrialKind, side: Side, at: Coord): boolean {
  if (kind === 'centre') return stepsBetween(at, centreOf(state)) <= CENTRE_STEPS;
  if (kind === 'invasion') return halfOf(state, at) === enemyOf(side);
  return kind === 'highlands' && Atlas.of(state).terrainAt(at) === 'hills';
}

/** What a side would score if its turn ended. Tiles count, not units, so that one stack does not hold them all. */
export function holdingsOf(state: Conquest, kind: Holding, side: Side): number {
  const cities = citiesOf(state, side);
  if (kind === 'cities') return cities.length;
  if (kind === 'fields')
    return cities.flatMap((city) => Atlas.of(state).within(city, 1)).filter((at) => state.improved[at])
      .length;
  const held = new Set(unitsOf(state, side).flatMap((unit) => (isMilitary(unit) ? unit.at : [])));
  return [...held].filter((at) => scoresOn(state, kind, side, at)).length;
}

/** Does nothing unless that trial is running. */
export function score(draft: Draft, kind: TrialKind, side: Side, points: number): void {
  const running = trialsOf(draft.state);
  if (points === 0 || !running.some((trial) => trial.kind === kind)) return;
  const scored = running.map((trial) =>
    trial.kind === kind ? { ...trial, [side]: trial[side] + Math.round(points) } : trial,
  );
  draft.set({ trials: { ...draft.state.trials, [ageOf(draft.state)]: scored } });
}

/** Each side is counted after each of its own turns, so moving last decides nothing. */
export function countHoldings(draft: Draft, side: Side): void {
  for (const { kind } of trialsOf(draft.state))
    if (!isDeed(kind)) score(draft, kind, side, holdingsOf(draft.state, kind, side));
}

/** Does nothing for an age that does not exist. */
export function drawTrials(draft: Draft, age: number, dice: Dice): void {
  const { ages } = rulesOf(draft.state);
  const row = ages?.list[age - 1];
  if (!ages || !row) return;
  const drawn = Object.values(draft.state.trials ?? {}).flatMap((trials) => trials.map(({ kind }) => kind));
  const kinds = shuffled(
    dice,
    row.trials.filter((kind) => !drawn.includes(kind)),
  ).slice(0, ages.trialsEach);
  draft.set({ trials: { ...draft.state.trials, [age]: kinds.map((kind) => ({ kind, blue: 0, red: 0 })) } });
  draft.tell({ type: 'trialsDrawn', age, trials: kinds });
}

/** What a trial would give a side if it were judged as it stands. A tie at nothing gives nothing. */
export function shareOf(state: Conquest, trial: Trial, side: Side, age = ageOf(state)): number {
  const winner = leaderOf(trial);
  if (winner) return winner === side ? prizeOf(state, age) : 0;
  return trial[side] > 0 ? Math.floor(prizeOf(state, age) / SIDES.length) : 0;
}

export function judgeTrials(draft: Draft): void {
  for (const trial of trialsOf(draft.state)) {
    const shares = SIDES.map((side) => shareOf(draft.state, trial, side));
    SIDES.forEach((side, seat) => {
      draft.grant(side, { gold: 0, glory: sure(shares[seat], 'a share') }, 'trials');
    });
    draft.tell({ type: 'trialJudged', trial, glory: Math.max(...shares) });
  }
}
