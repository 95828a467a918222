import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';
const START_MS = 60_000;

/** Each with the signal that ends it and whatever it has started. */
const running = new Map<ChildProcess, NodeJS.Signals>();
process.on('exit', () => {
  for (const [child, signal] of running) child.kill(signal);
});

export async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, LOOPBACK), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A process that a run starts, may kill and start again, and never leaves behind. */
export class Program {
  readonly #command: readonly [string, ...string[]];
  readonly #ready: RegExp;
  readonly #options: SpawnOptions;
  readonly #killSignal: NodeJS.Signals;
  #child: ChildProcess | undefined;
  /** The end of all that it has printed. */
  output = '';
  /** How often it ended without being told to. */
  crashes = 0;

  /** It has started when it prints something that matches `ready`. */
  constructor(
    command: readonly [string, ...string[]],
    ready: RegExp,
    options: SpawnOptions = {},
    killSignal: NodeJS.Signals = 'SIGKILL',
  ) {
    this.#killSignal = killSignal;
    this.#command = command;
    this.#ready = ready;
    this.#options = options;
  }

  get child(): ChildProcess {
    if (!this.#child) throw new Error(`${this.#command[0]} is not running.`);
    return this.#child;
  }

  /** Whom it runs as, if not as the caller. */
  get owner(): Pick<SpawnOptions, 'uid' | 'gid'> {
    const { uid, gid } = this.#options;
    return { uid, gid };
  }

  isRunning(): boolean {
    return this.#child?.pid !== undefined && running.has(this.#child);
  }

  start(): Promise<void> {
    const [file, ...args] = this.#command;
    const child = spawn(file, args, { stdio: ['ignore', 'pipe', 'pipe'], ...this.#options });
    this.#child = child;
    running.set(child, this.#killSignal);
    this.output = '';
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Error(`${file} did not start.\n${this.output}`));
      setTimeout(giveUp, START_MS).unref();
      const hear = (data: Buffer): void => {
        this.output = `${this.output}${data}`.slice(-8000);
        if (this.#ready.test(this.output)) resolve();
      };
      child.stdout?.on('data', hear);
      child.stderr?.on('data', hear);
      child.on('error', reject).on('exit', () => {
        running.delete(child);
        if (!child.killed) this.crashes++;
        giveUp();
      });
    });
  }

  async stop(signal: NodeJS.Signals = this.#killSignal): Promise<void> {
    if (!this.isRunning()) return;
    this.child.kill(signal);
    await once(this.child, 'exit');
  }
}
