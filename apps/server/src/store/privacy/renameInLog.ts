import { type Command, type NewName, renamerOf, type Seat } from '@lairlands/core';
import { openForRewriting } from '../packs/PackStore.ts';
import type { Database } from '../Tables.ts';

/** Where a player's names are to go from: the steps before the one that renamed them. */
export interface Renaming {
  readonly match: string;
  readonly guest: string;
  readonly seat: Seat;
  readonly commandId: string;
}

const NAMED = '%"name":%';

/** The only change that a log ever has. Few of its steps hold a name, and they are rewritten all or none. */
export function renameInLog(
  db: Database,
  { match, guest, seat, commandId }: Renaming,
  to: NewName,
): Promise<void> {
  return db.transaction().execute(async (log) => {
    // Both players may be renamed at once, on two nodes.
    await openForRewriting(log, match);
    const steps = log.selectFrom('steps').where('match_id', '=', match);
    const rows = await steps
      .select(['number', 'seat', 'command', 'patch', 'snapshot'])
      .where('number', '<', steps.select('number').where('command_id', '=', commandId))
      .where((where) => where.or([where('patch', 'like', NAMED), where('snapshot', 'is not', null)]))
      .execute();
    const commands = rows.filter((row) => row.seat === seat).map((row): Command => JSON.parse(row.command));
    const renamer = renamerOf({ guest, pick: commands.find((command) => command.type === 'pick')?.pick }, to);
    const renamed = (json: string): string => JSON.stringify(renamer(JSON.parse(json)));
    for (const { number, seat: by, command, patch, snapshot } of rows) {
      const given: Command = JSON.parse(command);
      // An earlier renaming holds a name too.
      const clean = given.type === 'rename' && by === seat ? { type: given.type, ...to } : renamer(given);
      await log
        .updateTable('steps')
        .set({
          command: JSON.stringify(clean),
          patch: renamed(patch),
          snapshot: snapshot && renamed(snapshot),
        })
        .where('match_id', '=', match)
        .where('number', '=', number)
        .execute();
    }
  });
}
