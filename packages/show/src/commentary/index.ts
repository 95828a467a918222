import type { MatchView } from '@lairlands/core';
import type { Remark, ShowState } from '../ShowState.ts';

export function wordRemark({ type }: Remark, _view: MatchView): string {
  return type;
}

/** The story so far, in at most three lines. */
export function storyOf({ remarks }: ShowState, view: MatchView): string[] {
  return remarks.slice(-3).map((remark) => wordRemark(remark, view));
}
