import type { MatchView } from '@lairlands/core';
import { type Outlook, outlookOf, type Point, type Remark } from '@lairlands/show';
import type { LoadedReplay } from '../session/ReplayLoader.ts';
import type { Fed } from './ShowFeed.ts';

/** Where the screen is in a match. */
export interface Place extends Pick<LoadedReplay, 'replay' | 'eyes'> {
  /** How many events are in the chronicle on screen. */
  readonly told: number;
  /** The replay's moment, while the past is on screen. */
  readonly at: number | undefined;
}

/** A show as far as its match has been seen. */
export interface OnScreen {
  readonly outlook: Outlook | undefined;
  /** The outlook is the server's, of the turn's start, and not of the very position on screen. */
  readonly isDated: boolean;
  /** Up to the furthest that has been on screen, so that there is a way forward again. */
  readonly curve: readonly Point[];
  /** The place in `curve` of the turn on screen. */
  readonly point: number;
  /** Up to the moment on screen. */
  readonly remarks: readonly Remark[];
  /** The places in `curve` of the turns that changed the match. */
  readonly marks: readonly number[];
}

const outlooks = new WeakMap<MatchView, Outlook | undefined>();

function outlookAt(view: MatchView): Outlook | undefined {
  if (!outlooks.has(view)) outlooks.set(view, outlookOf(view));
  return outlooks.get(view);
}

/** Leaves out all that the server knows and the screen has not shown yet. */
export function onScreen(fed: Fed, place: Place): OnScreen | undefined {
  const show = fed.whole?.show ?? fed.live;
  if (!show) return undefined;
  const { at, eyes } = place;
  const fogged = at !== undefined && eyes !== 'spectator';
  const replay = fogged || at === undefined ? fed.whole?.replay : place.replay;
  const told = fogged ? (replay?.moments[at]?.told ?? 0) : place.told;
  // While a step plays out, the moment before it is the last that has been seen whole.
  const moment = replay?.moments.findLast((each, index) => index <= (at ?? index) && each.told <= told);
  const heard = fed.outlooks.findLast((each) => each.told <= told) ?? fed.outlooks[0];
  const curve = show.curve.filter((point) => point.told <= fed.seen);
  const pointAt = (count: number): number => curve.findLastIndex((point) => point.told <= count);
  return {
    outlook: moment ? outlookAt(moment.view) : heard?.outlook,
    isDated: !moment && heard !== undefined && heard.told < told,
    curve,
    point: Math.max(0, pointAt(told)),
    remarks: show.remarks.filter((remark) => remark.told <= told),
    marks: show.remarks.flatMap((remark) =>
      remark.weight === 3 && remark.told <= fed.seen ? Math.max(0, pointAt(remark.told)) : [],
    ),
  };
}
