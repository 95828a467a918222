import type { HandleKeys } from './handleKeys.ts';

export interface AccountTables {
  /** An account is a guest whose name is a handle. `password` and `recovery` are hashes. */
  accounts: HandleKeys & {
    guest_id: string;
    password: string;
    recovery: string;
    created_at: number;
    /** For a bot, the account that it belongs to. */
    bot_of: string | null;
  };
  /** The tokens that were taken away in the last minutes. */
  ended_sessions: { hash: string; at: number };
  /** `place` is the hash of a browser or an address that has signed in to the account. */
  known_places: { guest_id: string; place: string; at: number };
  /** `site` is the host name that it was made for. */
  passkeys: {
    id: string;
    guest_id: string;
    site: string;
    public_key: string;
    counter: number;
    device: string | null;
    created_at: number;
    used_at: number | null;
  };
  passkey_challenges: { challenge: string; purpose: string; expires_at: number };
  blocks: { guest_id: string; blocked_id: string; at: number };
}
