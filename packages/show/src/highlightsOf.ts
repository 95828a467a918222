import { sure } from '@lairlands/core';
import type { Replay } from '@lairlands/core/replay';
import type { Remark, ShowState } from './ShowState.ts';
import { showOfReplay } from './showOfReplay.ts';

/** A stretch of a replay: it cuts to the moment `from`, plays on to `to`, and holds that. */
export interface Highlight {
  readonly from: number;
  readonly to: number;
  /** Its caption. */
  readonly remark: Remark;
  /** How long it lasts, the hold included. */
  readonly ms: number;
}

/** How long the step into a moment takes on screen. */
export type StepLength = (moment: number) => number;

const REEL_MS = 60_000;
/** The play that leads up to a deed, and the most that it grows to in a match with little to show. */
const RUN_UP_MS = { usual: 3000, most: 12_000 };
/** The picture stays still for this long at the end, and longer if the caption could not be read otherwise. */
const HOLD_MS = 1200;
const READING_MS = 4000;
/** What a remark gains from a swing of the chance from 0 to 1, in steps of weight. */
const SWING = 4;
/** What it loses for each of its type that is already in, and for being no deed that can be watched. */
const SAMENESS = 0.6;
const STILLNESS = 0.7;

function swingAt({ told }: Remark, { curve }: ShowState): number {
  const index = curve.findIndex((point) => point.told >= told);
  const [before, after] = [curve[index - 1], curve[index]];
  return before && after ? Math.abs(after.chance - before.chance) : 0;
}

function lengthOf(from: number, to: number, stepLength: StepLength): number {
  let ms = HOLD_MS;
  for (let moment = from + 1; moment <= to; moment++) ms += stepLength(moment);
  return Math.max(READING_MS, Math.round(ms));
}

function totalOf(reel: readonly Highlight[]): number {
  return reel.reduce((sum, { ms }) => sum + ms, 0);
}

/** The stretch that ends on a remark's deed, or on the position that it speaks of. */
function stretchOf(remark: Remark, { moments }: Replay, stepLength: StepLength): Highlight {
  const isEnd = 'outcome' in remark;
  const to = isEnd
    ? moments.length - 1
    : moments.findIndex(({ told }) => told >= (remark.deed ?? remark.told));
  let from = to;
  for (let ms = 0; from > 0 && (from === to || ms + stepLength(from) <= RUN_UP_MS.usual); from--)
    ms += stepLength(from);
  return { from, to, remark, ms: lengthOf(from, to, stepLength) };
}

/** The start and the end, and then the best of the rest for as long as there is room. */
function choose(replay: Replay, show: ShowState, stepLength: StepLength): Highlight[] {
  const { remarks } = show;
  const reel: Highlight[] = [];
  const fit = (remark: Remark): void => {
    const stretch = stretchOf(remark, replay, stepLength);
    const { to } = stretch;
    if (reel.some((other) => to === other.to || (to > other.from && to < other.to))) return;
    // Its run-up gives way to a stretch that ends within it.
    const from = Math.max(stretch.from, ...reel.flatMap((other) => (other.to < to ? other.to : [])));
    const fitted = { ...stretch, from, ms: lengthOf(from, to, stepLength) };
    if (reel.length < 2 || totalOf([...reel, fitted]) <= REEL_MS) reel.push(fitted);
  };
  for (const remark of [...remarks.slice(-1), ...remarks.slice(0, 1)]) fit(remark);

  const worthOf = (remark: Remark): number =>
    remark.weight +
    SWING * swingAt(remark, show) -
    SAMENESS * reel.filter((other) => other.remark.type === remark.type).length -
    (remark.deed ? 0 : STILLNESS);
  // A change of lead is a verdict on a deed, which has its own remark.
  const rest = remarks.slice(1, -1).filter(({ type }) => type !== 'lead');
  while (rest.length > 0 && totalOf(reel) + READING_MS <= REEL_MS) {
    const worths = rest.map(worthOf);
    fit(sure(rest.splice(worths.indexOf(Math.max(...worths)), 1)[0], 'a remark'));
  }
  return reel.sort((a, b) => a.to - b.to);
}

/** Lengthens the run-ups in turn, a step at a time, with whatever is left of the minute. */
function filled(chosen: readonly Highlight[], stepLength: StepLength): Highlight[] {
  const reel = [...chosen];
  for (let grew = true; grew; ) {
    grew = false;
    for (const [index, stretch] of reel.entries()) {
      const from = stretch.from - 1;
      if (from < (reel[index - 1]?.to ?? 0)) continue;
      const ms = lengthOf(from, stretch.to, stepLength);
      if (ms > RUN_UP_MS.most || totalOf(reel) - stretch.ms + ms > REEL_MS) continue;
      reel[index] = { ...stretch, from, ms };
      grew = true;
    }
  }
  return reel;
}

/** About a minute of a finished match, in order, from a spectator's replay. A shorter match is shown whole. */
export function highlightsOf(
  replay: Replay,
  stepLength: StepLength,
  show = showOfReplay(replay),
): Highlight[] {
  const lengths: number[] = [];
  const remembered: StepLength = (moment) => (lengths[moment] ??= stepLength(moment));
  return filled(choose(replay, show, remembered), remembered);
}
