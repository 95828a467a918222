import type { MatchView, Viewer } from '@lairlands/core';
import { useEffect } from 'react';
import { witnessEnding } from '../session/DiceNotes.ts';
import { useMatch } from '../session/Playback.ts';
import { loadFile, loadReel, returnToPresent, seek, useReplay } from '../session/ReplayPlayer.ts';

const STEP_MS = 650;

function linkedMoment(search: string): { at?: number; eyes: Viewer } {
  const query = new URLSearchParams(search);
  const [at, eyes] = [query.get('at') ?? '', query.get('eyes') ?? ''];
  return {
    at: /^\d+$/.test(at) ? Number(at) : undefined,
    eyes: /^[12]$/.test(eyes) ? Number(eyes) - 1 : 'spectator',
  };
}

/** Runs the replay of the open match: loads it at the end, opens a linked moment, and steps on while it plays. */
export function useProjector({ outcome }: MatchView): void {
  const over = outcome !== undefined;
  const table = useMatch((match) => match.table);
  useEffect(() => void (over && table && !table.offline && witnessEnding(table.sight)), [over, table]);

  // A live past is numbered otherwise than the whole, so it stays for as long as it is on screen.
  const wantsWhole = useReplay(
    ({ at, reel, failure }) =>
      over && failure === undefined && at === undefined && !reel?.moments.at(-1)?.view.outcome,
  );
  useEffect(() => {
    if (!wantsWhole) return;
    const { at, eyes } = linkedMoment(location.search);
    // The bar tells of a failure here, so `loadReel` is spared giving notice of it too.
    void loadFile().then(async ({ ok }) => ok && (await loadReel(eyes)) && at !== undefined && seek(at));
  }, [wantsWhole]);

  const { running, at, speed, reel } = useReplay();
  const playing = useMatch((match) => match.playing);
  useEffect(() => {
    if (!running || playing || at === undefined || !reel) return undefined;
    const [shown, next] = [reel.moments[at], reel.moments[at + 1]];
    // What these eyes did not see takes no time.
    const wait = next?.told === shown?.told ? 0 : STEP_MS / speed;
    const timer = setTimeout(() => (next ? seek(at + 1, true) : returnToPresent()), wait);
    return () => clearTimeout(timer);
  }, [running, playing, at, speed, reel]);
}
