import type { Remark } from '@lairlands/show';
import { useEffect, useRef, useState } from 'react';
import { schedule } from '../../browser/timers.ts';

/** How long a line stays for each unit of its weight, unless a weightier one comes. */
const READING_MS = 1600;
const LINGERING_MS = 6000;

/** A turn's remarks in the order of speaking: the weightiest first, and equals as they were made. */
function linesOf(remarks: readonly Remark[], turn: number | undefined): Remark[] {
  return remarks.filter(({ told }) => told === turn).sort((a, b) => b.weight - a.weight);
}

/** The weightiest remark of the turns after `last`, and of equal turns the newest. With none, the next of its own turn. */
export function nextToSay(remarks: readonly Remark[], last: Remark | undefined): Remark | undefined {
  const newest = remarks.at(-1);
  // After a jump, in either direction, only the last moment's remarks are news.
  const follows = last && newest && newest.told >= last.told && newest.round - last.round <= 1;
  if (!follows) return linesOf(remarks, newest?.told)[0];
  const best = remarks
    .filter(({ told }) => told > last.told)
    .reduce<Remark | undefined>((best, each) => (best && best.weight > each.weight ? best : each), undefined);
  if (best) return linesOf(remarks, best.told)[0];
  const lines = linesOf(remarks, last.told);
  return lines[lines.findIndex(({ type, nth }) => type === last.type && nth === last.nth) + 1] ?? last;
}

/** The line of the lower third. While `paced`, each stays long enough to be read. */
export function useSpoken(remarks: readonly Remark[], paced: boolean): Remark | undefined {
  const [spoken, setSpoken] = useState<Remark>();
  const since = useRef(0);
  const held = !paced && spoken && spoken.told === remarks.at(-1)?.told;
  const next = held ? spoken : nextToSay(remarks, paced ? spoken : undefined);
  const waits =
    paced && spoken && next && next.told >= spoken.told && next.weight <= spoken.weight && next !== spoken;
  useEffect(() => {
    if (next === spoken) return undefined;
    const say = (): void => {
      since.current = performance.now();
      setSpoken(next);
    };
    if (!waits) return say();
    return schedule(say, since.current + READING_MS * spoken.weight - performance.now());
  }, [next, spoken, waits]);
  return waits ? spoken : next;
}

/** Whether a line has been on screen for longer than it takes to read. */
export function useLingering(remark: Remark | undefined): boolean {
  const [read, setRead] = useState<Remark>();
  useEffect(() => schedule(() => setRead(remark), LINGERING_MS), [remark]);
  return remark === read;
}
