import type { MatchSettings, Mode } from '@lairlands/core';
import type { NewMatch } from '../messages.ts';

export type ChallengeTerms<M extends Mode = Mode> = Omit<NewMatch<M>, 'after' | 'bots'>;

/** An open match whose second seat only one account can take. */
export interface Challenge extends Pick<MatchSettings, 'mode' | 'options' | 'listed' | 'rated'> {
  readonly match: string;
  /** The other account's handle. */
  readonly rival: string;
  readonly rivalIsBot?: true;
  readonly rules: number;
  readonly clock: number;
}

/** Each is newest first. */
export interface ChallengeLists {
  readonly received: readonly Challenge[];
  readonly sent: readonly Challenge[];
  /** Those that were sent and lately declined. */
  readonly declined: readonly Pick<Challenge, 'match' | 'mode' | 'rival' | 'rivalIsBot'>[];
}

export interface Friend {
  readonly handle: string;
  readonly bot?: true;
  readonly followsYou: boolean;
  readonly online: boolean;
  /** The table that they are at. Only a listed match is named. */
  readonly playing?: { readonly mode: Mode; readonly match?: string };
}

export interface FriendLists {
  /** Those who are on come first. */
  readonly following: readonly Friend[];
  /** The handles of the newest followers who are not followed back. */
  readonly followers: readonly string[];
}

/** A browser's `PushSubscription`, as JSON. */
export interface PushTarget {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

export interface PushState {
  /** The server's public VAPID key, in base64url. */
  readonly key: string;
  /** Where this session's pushes go, if it has asked for them. */
  readonly endpoint?: string;
}
