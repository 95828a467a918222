import type { DutyEnd } from '@lairlands/core/conquest';

/** Why a duty is over, to follow the name of its unit. */
export const STOPS: Readonly<Record<DutyEnd, string>> = {
  arrived: 'has arrived',
  danger: 'stops: the enemy is within striking distance',
  blocked: 'stops: there is no way through',
  noWork: 'has no safe land left to improve',
};
