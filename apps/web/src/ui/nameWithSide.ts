import type { Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';

/** For plain text, which has no marks. The side is always there, so a name cannot pass for "You" or for the rival's. */
export function nameWithSide(name: string, seat: Seat): string {
  return `${name} (${sideOf(seat)})`;
}
