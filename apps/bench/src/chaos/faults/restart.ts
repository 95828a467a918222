import type { Program } from '../../rig/Program.ts';
import { BRIEF_MS, type Fault } from './Fault.ts';

/** A program crashes, and is started again. */
export function restart(name: 'redisRestart' | 'postgresRestart', program: Program): Fault {
  return {
    name,
    lastsMs: BRIEF_MS,
    async inject(meanwhile): Promise<void> {
      await program.stop();
      await meanwhile();
      await program.start();
    },
  };
}
