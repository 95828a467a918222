import type { Remark } from '@lairlands/show';
import { useEffect, useRef, useState } from 'react';
import { schedule } from '../../browser/timers.ts';

/** How long a line stays for each unit of its weight, unless a weightier one comes. */
const READING_MS = 1600;
const LINGERING_MS = 6000;

/** Of the remarks that came after `last`, the one most worth saying. Of equals, the newest. */
export function nextToSay(remarks: readonly Remark[], last: Remark | undefined): Remark | undefined {
  const newest = remarks.at(-1);
  // After a jump, in either direction, only the last moment's remarks are news.
  const follows = last && newest && newest.told >= last.told && newest.round - last.round <= 1;
  const news = remarks.filter(({ told }) => (follows ? told > last.told : told === newest?.told));
  if (follows && news.length === 0) return last;
  return news.reduce<Remark | undefined>(
    (best, remark) => (best && best.weight > remark.weight ? best : remark),
    undefined,
  );
}

/** The line of the lower third. While `paced`, each stays long enough to be read. */
export function useSpoken(remarks: readonly Remark[], paced: boolean): Remark | undefined {
  const [spoken, setSpoken] = useState<Remark>();
  const since = useRef(0);
  const next = nextToSay(remarks, paced ? spoken : undefined);
  const waits = paced && spoken && next && next.told > spoken.told && next.weight <= spoken.weight;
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
