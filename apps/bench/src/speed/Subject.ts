import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { io, type Socket } from 'socket.io-client';
import { gameServer } from '../rig/gameServer.ts';
import { freePort, LOOPBACK, Program } from '../rig/Program.ts';
import type { Reading } from './probe.ts';

const beside = (file: string): URL => new URL(file, import.meta.url);
const PROBED = ['--expose-gc', '--import', beside('probe.js').href];

interface Node {
  readonly url: string;
  readonly program: Program;
}

async function start(make: (port: number) => Program): Promise<Node> {
  const port = await freePort();
  const program = make(port);
  await program.start();
  // Whatever waits for this server would wait for ever.
  program.child.on('exit', () => {
    if (program.crashes > 0) throw new Error(`A server crashed.\n${program.output}`);
  });
  return { url: `http://${LOOPBACK}:${port}`, program };
}

/** A server being measured, with a process for each of its nodes, and the sockets that drive it. */
export class Subject {
  readonly #nodes: readonly Node[];
  readonly #sockets: Socket[] = [];
  /** Refusals and lost connections. */
  errors = 0;

  /** A node for each of these settings. With `profileIn`, each writes a CPU profile there when it closes. */
  static async game(settings: readonly Record<string, string>[], profileIn?: string): Promise<Subject> {
    const flags = [...PROBED, ...(profileIn ? ['--cpu-prof', `--cpu-prof-dir=${profileIn}`] : [])];
    const nodes: Node[] = [];
    for (const each of settings) nodes.push(await start((port) => gameServer(port, each, flags)));
    return new Subject(nodes);
  }

  static async floor(): Promise<Subject> {
    const command = [process.execPath, ...PROBED, fileURLToPath(beside('floor.js'))] as const;
    const make = (port: number): Program =>
      new Program(command, /is ready/, {
        env: { HOST: LOOPBACK, PORT: String(port) },
        stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      });
    return new Subject([await start(make)]);
  }

  private constructor(nodes: readonly Node[]) {
    this.#nodes = nodes;
  }

  get url(): string {
    return this.#urlFor('');
  }

  /** Summed over its nodes. With `collect`, garbage is collected first. */
  async read(collect = false): Promise<Reading> {
    const readings = this.#nodes.map(async ({ program: { child } }): Promise<Reading> => {
      child.send(collect ? 'collect' : 'read');
      return (await once(child, 'message'))[0];
    });
    return (await Promise.all(readings)).reduce((sum, { cpu, heapMB, peakRssMB }) => ({
      cpu: sum.cpu + cpu,
      heapMB: sum.heapMB + heapMB,
      peakRssMB: sum.peakRssMB + peakRssMB,
    }));
  }

  /** The microseconds of CPU for each of the things that `work` counts. */
  async cpuPer(work: () => Promise<number>): Promise<number> {
    const before = await this.read();
    const count = await work();
    return ((await this.read()).cpu - before.cpu) / count;
  }

  async connect(token: string): Promise<Socket> {
    const socket = io(this.#urlFor(token), {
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
    await Promise.all(this.#nodes.map(({ program }) => program.stop('SIGTERM')));
    if (this.errors > 0 && !errorsAllowed)
      throw new Error(
        `${this.errors} commands or sockets failed.\n${this.#nodes.map(({ program }) => program.output).join('')}`,
      );
  }

  /** A guest's node is a matter of chance, as behind a proxy that knows nothing of matches. */
  #urlFor(token: string): string {
    const lot = createHash('sha256').update(token).digest().readUInt32BE();
    return this.#nodes[lot % this.#nodes.length]?.url ?? '';
  }
}
