export const FRIEND_LIMITS = {
  /** The accounts that one account follows. */
  following: 200,
  /** One account's challenges that wait for an answer. */
  pending: 5,
  /** One account's challenges of another within an hour, not counting those that were accepted. */
  unaccepted: 3,
  /** The rows of a list that others can lengthen: followers, and challenges received. */
  shown: 20,
  /** The browsers of one player that are sent a push. */
  devices: 10,
} as const;
