import { join } from 'node:path';
import { openSqlite } from '@lairlands/server/store';
import { gameServer } from '../rig/gameServer.ts';
import { freePort } from '../rig/Program.ts';
import { fullDiskUnderServer } from './faults/fullDisk.ts';
import { sqliteLock } from './faults/heldLock.ts';
import { PACK_AT_ONCE, type Rig } from './Rig.ts';

/** One server on SQLite. */
export async function loneRig(folder: string, bundle: string): Promise<Rig> {
  const port = await freePort();
  const node = gameServer(port, { DATA_DIR: folder, ...PACK_AT_ONCE }, [], bundle);
  await node.start();
  return {
    nodes: [node],
    ports: [port],
    faults: [sqliteLock(join(folder, 'lairlands.db')), fullDiskUnderServer(node)],
    openStore: () => openSqlite(folder),
    close: () => node.stop(),
  };
}
