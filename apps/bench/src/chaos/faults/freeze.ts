import type { Program } from '../../rig/Program.ts';
import { type Fault, PAST_TIMEOUTS_MS } from './Fault.ts';
import { childrenOf, lackOf, pidOf } from './processes.ts';

/** PostgreSQL keeps its connections open and answers nothing. What it was sent still runs afterwards. */
export function freeze(postgres: Program): Fault {
  return {
    name: 'frozenPostgres',
    lastsMs: PAST_TIMEOUTS_MS,
    obstacle: process.platform === 'win32' ? 'Windows has no SIGSTOP' : lackOf('pgrep'),
    async inject(meanwhile): Promise<void> {
      const parent = pidOf(postgres);
      // A stopped parent neither forks nor reaps, so the list of its children stays true.
      process.kill(parent, 'SIGSTOP');
      const children = childrenOf(parent);
      const thaw = (): void => {
        for (const pid of [...children, parent]) process.kill(pid, 'SIGCONT');
      };
      // An interrupted run must not leave them stopped for ever.
      process.prependListener('exit', thaw);
      try {
        for (const pid of children) process.kill(pid, 'SIGSTOP');
        await meanwhile();
      } finally {
        process.off('exit', thaw);
        thaw();
      }
    },
  };
}
