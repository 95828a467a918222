import { findProgram } from './findProgram.ts';
import { freePort, LOOPBACK, Program } from './Program.ts';

/** Starts a Redis of the run's own, on loopback, which keeps nothing. */
export async function redis(folder: string): Promise<{ program: Program; url: string }> {
  const port = await freePort();
  const program = new Program(
    [findProgram('redis-server', 'redis-server'), '--bind', LOOPBACK, '--port', String(port), '--save', ''],
    /Ready to accept connections/,
    { cwd: folder },
  );
  await program.start();
  return { program, url: `redis://${LOOPBACK}:${port}` };
}
