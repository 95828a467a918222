import type { Viewer } from '@lairlands/core';
import { type MatchFile, type Reel, reelOf, reelOfPast } from '@lairlands/core/replay';
import type { Answer, Sight } from '@lairlands/protocol';
import { create } from 'zustand';
import { client } from '../../api/connection.ts';
import { onReconnect } from '../../api/reply.ts';
import { hurry } from '../../settings/tempo.ts';
import { notify } from '../../ui/notify.ts';
import { lookBack, useMatch } from './Playback.ts';

export const REPLAY_SPEEDS = [0.5, 1, 2, 4, 8];

type Loading = Promise<Answer<{ file: MatchFile }>>;

interface Replay {
  readonly file?: Loading;
  /** Why the last fetch of the file failed. Nothing fetches it unasked until this is cleared. */
  readonly failure?: string;
  readonly reel?: Reel;
  /** The moment on screen. Undefined while the present is. */
  readonly at?: number;
  readonly eyes: Viewer;
  readonly running: boolean;
  readonly speed: number;
  /** The viewer has looked back at some time, and so has seen the result. */
  readonly used: boolean;
}

const UNUSED: Replay = { eyes: 'spectator', running: false, speed: 1, used: false };

/** The open match's past, and where in it the viewer is. */
export const useReplay = create<Replay>(() => UNUSED);

useReplay.subscribe(({ at, speed }) => hurry(at === undefined ? 1 : speed));

/** Starts afresh for another match, whose file may be at hand already. */
export function resetReplay(file?: MatchFile): void {
  useReplay.setState({ ...UNUSED, file: file && Promise.resolve({ ok: true, file }) }, true);
}

function present(): Sight | undefined {
  return useMatch.getState().table?.sight;
}

/** The open match's file, which is fetched until it has come once. */
export async function loadFile(): Loading {
  const file = useReplay.getState().file ?? client.file(present()?.match ?? '');
  useReplay.setState({ file });
  const answer = await file;
  if (useReplay.getState().file === file)
    useReplay.setState(answer.ok ? { failure: undefined } : { file: undefined, failure: answer.message });
  return answer;
}

/** Lets all that waits for the file ask for it again. */
export function retryFile(): void {
  useReplay.setState({ failure: undefined });
}

onReconnect(retryFile);

/** Gets the past ready for seeking: all of it for a finished match, and what spectators have seen of a live one. */
export async function loadReel(eyes: Viewer = useReplay.getState().eyes): Promise<Reel | undefined> {
  const { table } = useMatch.getState();
  if (!table) return undefined;
  const answer = await (table.sight.view.outcome ? loadFile() : client.past(table.sight.match));
  if (useMatch.getState().table !== table) return undefined;
  if (!answer.ok) return void notify(answer.message);
  if (!('file' in answer) && table.sight.view.outcome) return loadReel(eyes);
  const reel = 'file' in answer ? reelOf(answer.file, eyes) : reelOfPast(answer);
  useReplay.setState({ reel, eyes });
  return reel;
}

/** Shows a moment. One that follows the last on screen plays out, if `animate` is set. */
export function seek(wanted: number, animate = false): void {
  const { reel, at: from } = useReplay.getState();
  const sight = present();
  const at = Math.max(0, Math.min(wanted, (reel?.moments.length ?? 0) - 1));
  const moment = reel?.moments[at];
  if (!reel || !moment || !sight) return;
  useReplay.setState({ at, used: true });
  const view = { ...moment.view, place: undefined, deadline: undefined, mayCancel: undefined };
  const events =
    animate && from === at - 1 ? reel.events.slice(reel.moments[from]?.told, moment.told) : undefined;
  lookBack({ ...sight, viewer: 'spectator', view, chronicle: reel.events.slice(0, moment.told) }, events);
}

export function returnToPresent(): void {
  useReplay.setState({ at: undefined, running: false });
  lookBack(undefined);
}

export async function playFromStart(): Promise<void> {
  if (!(await loadReel())) return;
  seek(0);
  useReplay.setState({ running: true });
}
