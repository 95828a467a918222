export interface AccountTables {
  /** An account is a guest whose name is a handle. `lookup` is that handle in lower case, and `password` a hash. */
  accounts: { guest_id: string; lookup: string; password: string; created_at: number };
  blocks: { guest_id: string; blocked_id: string; at: number };
}
