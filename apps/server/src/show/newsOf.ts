import { diff } from '@lairlands/core';
import type { ShowNews } from '@lairlands/protocol';
import type { ShowState } from '@lairlands/show';

/** What leads from one state of a show to a later one. Undefined if they are alike. */
export function newsOf(
  { curve: oldCurve, remarks: oldRemarks, ...before }: ShowState,
  { curve, remarks, ...after }: ShowState,
): Omit<ShowNews, 'match'> | undefined {
  const patch = diff(before, after);
  const news = {
    ...(curve.length > oldCurve.length && { curve: curve.slice(oldCurve.length) }),
    ...(remarks.length > oldRemarks.length && { remarks: remarks.slice(oldRemarks.length) }),
    ...(patch && { patch }),
  };
  return Object.keys(news).length > 0 ? news : undefined;
}
