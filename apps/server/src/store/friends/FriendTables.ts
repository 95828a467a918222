export interface FriendTables {
  follows: { guest_id: string; followed_id: string; at: number };
  /** Written before its match, so that the seat is never open to all. It waits for as long as that match is open. */
  challenges: {
    match_id: string;
    guest_id: string;
    challenged_id: string;
    at: number;
    declined_at: number | null;
  };
  /** The server's VAPID pair. */
  push_keys: { id: 1; public_key: string; private_key: string };
  /** The database deletes one with its token. */
  push_subscriptions: { token_hash: string; endpoint: string; p256dh: string; auth: string; at: number };
}
