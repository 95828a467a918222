export interface PrivacyTables {
  /** Guests whose old names are still being removed from their matches. Those up to the code `done_to` are clean. */
  erasures: { guest_id: string; id: string; leaving: 0 | 1; done_to: string };
}
