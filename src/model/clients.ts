/** The names that `clients:` takes. */
export const CLIENT_IDS: readonly string[] = [];

/** What one client does with the construct that a finding is about. */
export interface ClientEffect {
  client: string;
  effect: string;
}

/** One row of the client-by-client table. */
export interface ClientRow {
  id: string;
}
