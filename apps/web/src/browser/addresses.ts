import type { Mode, Viewer } from '@lairlands/core';
import type { Channel } from '@lairlands/protocol';

/** Read once, before the first navigation moves what a relative base means. A unit test has no page. */
export const HOME = new URL(globalThis.document?.baseURI ?? 'http://localhost/');

/** The address says which seat a tab plays, so one guest can play both in two tabs. */
export function matchPath(code: string, as?: Viewer): string {
  const query = as === undefined ? '' : as === 'spectator' ? '?watch' : `?seat=${as + 1}`;
  return `/m/${encodeURIComponent(code)}${query}`;
}

/** A finished match, from its first moment. */
export function replayPath(code: string): string {
  return `${matchPath(code, 'spectator')}&at=0`;
}

export function profilePath(handle: string): string {
  return `/p/${encodeURIComponent(handle)}`;
}

/** The handle in a pasted link to a profile. */
export function handleInLink(text: string): string | undefined {
  const encoded = /\/p\/([^\s/?#.,)&]+)/.exec(text)?.[1];
  // Unlike `decodeURIComponent`, this takes a stray % as it is.
  return new URLSearchParams(encoded && `handle=${encoded}`).get('handle') ?? undefined;
}

export function challengePath(handle: string): string {
  return `/challenge/${encodeURIComponent(handle)}`;
}

export function leadersPath(mode: Mode): string {
  return `/leaders?mode=${mode}`;
}

export function ladderPath(mode: Mode): string {
  return `/ladder?mode=${mode}`;
}

/** A page on which one gets into an account, and which then leads to the path `next`. */
export function gatePath(gate: 'account' | 'sign-in' | 'recover', next?: string): string {
  return `/${gate}${next ? `?next=${encodeURIComponent(next)}` : ''}`;
}

export function tournamentPath(code: string): string {
  return `/t/${encodeURIComponent(code)}`;
}

export const CHANNEL_ROUTES = ['/tv/:mode?', '/t/:code/tv'] as const;

export function tvPath({ tournament, mode }: Channel = {}): string {
  return tournament ? `${tournamentPath(tournament)}/tv` : `/tv${mode ? `/${mode}` : ''}`;
}

/** Before the path of a match or a channel, it gives the view for streamers. The server lets only that be framed. */
export const BARE = '/bare';

export function viewerIn(search: string): Viewer | undefined {
  const query = new URLSearchParams(search);
  if (query.has('watch')) return 'spectator';
  const seat = query.get('seat') ?? '';
  return /^[1-9]$/.test(seat) ? Number(seat) - 1 : undefined;
}

/** The whole address of one of the game's paths, to give to someone else. */
export function linkTo(path: string): string {
  return new URL(`.${path}`, HOME).href;
}

export function matchLink(code: string): string {
  return linkTo(matchPath(code));
}

export function highlightsLink(code: string): string {
  return `${matchLink(code)}?highlights`;
}

/** A query without what a sentence left on its last value, as in `?watch).` */
export function tidySearch(search: string): string {
  return search.replace(/\b(watch|highlights|(?:seat|at|eyes)=\d+)[^&]*/g, '$1');
}

/** Whether a link leads to whichever device opens it. */
export function isLocalLink(link: string): boolean {
  return /^https?:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$)/.test(link);
}
