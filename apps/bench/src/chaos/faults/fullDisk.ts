import { execFileSync } from 'node:child_process';
import { findProgram } from '../../rig/findProgram.ts';
import type { Program } from '../../rig/Program.ts';
import { BRIEF_MS, type Fault } from './Fault.ts';
import { childrenOf, lackOf, pidOf } from './processes.ts';

/** With a file size limit of 0 the kernel fails every write to a file, and a process's owner may set that. */
const NO_ROOM = '--fsize=0:';

function prlimit({ owner }: Program, pid: number, ...flags: string[]): string {
  const args = ['--pid', String(pid), ...flags];
  return execFileSync(findProgram('prlimit', 'util-linux'), args, {
    ...owner,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

/** The server's own writes fail, and it must carry on once they work again. */
export function fullDiskUnderServer(server: Program): Fault {
  return {
    name: 'fullDisk',
    lastsMs: BRIEF_MS,
    obstacle: lackOf('prlimit'),
    async inject(meanwhile): Promise<void> {
      const pid = pidOf(server);
      const limit = prlimit(server, pid, '--fsize', '--output=SOFT', '--noheadings').trim();
      prlimit(server, pid, NO_ROOM);
      await meanwhile();
      // A server that the fault has ended counts as a crash.
      if (server.isRunning()) prlimit(server, pid, `--fsize=${limit}:`);
    },
  };
}

/** PostgreSQL's writes fail. It gives up when it cannot write its log, so it is started again afterwards. */
export function fullDiskUnderPostgres(postgres: Program): Fault {
  return {
    name: 'fullDisk',
    lastsMs: BRIEF_MS,
    obstacle: lackOf('prlimit', 'pgrep'),
    async inject(meanwhile): Promise<void> {
      const parent = pidOf(postgres);
      prlimit(postgres, parent, NO_ROOM);
      // The first child to fail takes the others with it. A stopped parent leaves their ids in place.
      process.kill(parent, 'SIGSTOP');
      try {
        for (const pid of childrenOf(parent)) prlimit(postgres, pid, NO_ROOM);
      } finally {
        process.kill(parent, 'SIGCONT');
      }
      await meanwhile();
      await postgres.stop();
      await postgres.start();
    },
  };
}
