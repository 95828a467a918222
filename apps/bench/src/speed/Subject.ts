import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { io, type Socket } from 'socket.io-client';
import { gameServer } from '../rig/gameServer.ts';
import { freePort, LOOPBACK, Program } from '../rig/Program.ts';
import type { Reading } from './probe.ts';

const beside = (file: string): URL => new URL(file, import.meta.url);
const PROBED = ['--expose-gc', '--import', beside('probe.js').href];

/** A server being measured, in a process of its own, and the sockets that drive it. */
export class Subject {
  readonly url: string;
  readonly #program: Program;
  readonly #sockets: Socket[] = [];
  /** Refusals and lost connections. */
  errors = 0;

  /** With `profileIn`, it writes a CPU profile there when it closes. */
  static async game(dataDir: string, profileIn?: string): Promise<Subject> {
    const port = await freePort();
    const profiling = profileIn ? ['--cpu-prof', `--cpu-prof-dir=${profileIn}`] : [];
    return new Subject(port, gameServer(port, { DATA_DIR: dataDir }, [...PROBED, ...profiling])).#start();
  }

  static async floor(): Promise<Subject> {
    const port = await freePort();
    const command = [process.execPath, ...PROBED, fileURLToPath(beside('floor.js'))] as const;
    return new Subject(
      port,
      new Program(command, /is ready/, {
        env: { HOST: LOOPBACK, PORT: String(port) },
        stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      }),
    ).#start();
  }

  private constructor(port: number, program: Program) {
    this.url = `http://${LOOPBACK}:${port}`;
    this.#program = program;
  }

  /** With `collect`, garbage is collected first. */
  async read(collect = false): Promise<Reading> {
    this.#program.child.send(collect ? 'collect' : 'read');
    return (await once(this.#program.child, 'message'))[0];
  }

  /** The microseconds of CPU for each of the things that `work` counts. */
  async cpuPer(work: () => Promise<number>): Promise<number> {
    const before = await this.read();
    const count = await work();
    return ((await this.read()).cpu - before.cpu) / count;
  }

  async connect(token: string): Promise<Socket> {
    const socket = io(this.url, {
      auth: { token },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    this.#sockets.push(socket);
    await new Promise<void>((resolve, reject) =>
      socket.once('connect', resolve).once('connect_error', reject),
    );
    return socket.on('disconnect', (reason) => {
      if (reason !== 'io client disconnect') this.errors++;
    });
  }

  async ask(socket: Socket, event: string, message: object): Promise<void> {
    const answer = await socket.emitWithAck(event, message).catch(() => undefined);
    if (!answer?.ok) this.errors++;
  }

  /** Fails if anything went wrong, since figures from such a run would mean nothing. */
  async close(errorsAllowed = false): Promise<void> {
    for (const socket of this.#sockets) socket.close();
    await this.#program.stop('SIGTERM');
    if (this.errors > 0 && !errorsAllowed)
      throw new Error(`${this.errors} commands or sockets failed.\n${this.#program.output}`);
  }

  async #start(): Promise<this> {
    await this.#program.start();
    // Whatever waits for this server would wait for ever.
    this.#program.child.on('exit', () => {
      if (this.#program.crashes > 0) throw new Error(`A server crashed.\n${this.#program.output}`);
    });
    return this;
  }
}
