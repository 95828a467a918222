import { openSqlite } from '@lairlands/server/store';
import { gameServer } from '../rig/gameServer.ts';
import { freePort } from '../rig/Program.ts';
import type { Rig } from './Rig.ts';

/** One server on SQLite. */
export async function loneRig(folder: string): Promise<Rig> {
  const port = await freePort();
  const node = gameServer(port, { DATA_DIR: folder });
  await node.start();
  return {
    nodes: [node],
    ports: [port],
    async strike(_serial, _dice, whileDown): Promise<string[]> {
      await node.stop();
      await whileDown();
      await node.start();
      return [];
    },
    openStore: () => openSqlite(folder),
    close: () => node.stop(),
  };
}
