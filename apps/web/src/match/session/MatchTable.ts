import type { Table } from '@lairlands/client';
import type { Mode } from '@lairlands/core';

/** What a session needs of a table. The guided game, a file and a fixture have ones that live in the browser. */
export type MatchTable<M extends Mode = Mode> = Pick<
  Table<M>,
  'state' | 'listen' | 'join' | 'pick' | 'order' | 'send' | 'say' | 'now' | 'leave'
> & {
  /** Its match is not on the server. */
  readonly offline?: boolean;
};
