import { Worker } from 'node:worker_threads';
import { SECOND } from '@lairlands/core';
import { describeThrow } from './describeThrow.ts';
import { type BotSource, type Fault, fault, type Question, type Reply, type Sitting } from './messages.ts';

export type Heard = { readonly ok: true; readonly json?: string; readonly shown: string } | Fault;

const HEAP_MB = 1024;
/** What Node exits with when a module still awaits something that can no longer come. */
const UNSETTLED = 13;

/** A bot's output must not mix with a command's, which a program may be reading. */
function log(text: string | Buffer): void {
  process.stderr.write(text);
}

function faultOf(error: NodeJS.ErrnoException): Fault {
  return error?.code === 'ERR_WORKER_OUT_OF_MEMORY'
    ? fault('stopped', `used more than ${HEAP_MB} MB of memory`)
    : fault('threw', describeThrow(error));
}

/** One copy of a bot, in a thread of its own so that a hang can be ended. It takes one question at a time. */
export class BotThread {
  readonly #worker: Worker;
  #hear: ((heard: Heard) => void) | undefined;
  #end: Fault | undefined;

  constructor(source: BotSource) {
    // The build puts the kit in a folder beside the bundle.
    this.#worker = new Worker(new URL('kit/thread.js', import.meta.url), {
      workerData: source,
      stdout: true,
      // A file of `export`s runs well without "type": "module".
      execArgv: ['--disable-warning=MODULE_TYPELESS_PACKAGE_JSON'],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    this.#worker.stdout.on('data', log);
    this.#worker.on('message', (reply: Reply) => {
      if (reply.type === 'log') log(reply.text);
      else this.#hear?.(reply.type === 'answer' ? { ...reply, ok: true } : fault('threw', reply.message));
    });
    this.#worker.on('error', (error) => this.#fail(faultOf(error)));
    this.#worker.on('exit', (code) =>
      this.#fail(
        fault(
          'stopped',
          code === UNSETTLED ? 'awaits a promise that never settles' : `called process.exit(${code})`,
        ),
      ),
    );
  }

  get hasEnded(): boolean {
    return this.#end !== undefined;
  }

  /** To be asked once, first. */
  loaded(timeoutMs: number): Promise<Heard> {
    return this.#next(timeoutMs, 'did not load');
  }

  sit(sitting: Sitting): void {
    this.#worker.postMessage({ ...sitting, type: 'sit' });
  }

  ask(question: Question, timeoutMs: number): Promise<Heard> {
    this.#worker.postMessage(question);
    return this.#next(timeoutMs, `gave no ${question.type}`);
  }

  async close(): Promise<void> {
    this.#fail(fault('stopped', 'was stopped'));
    await this.#worker.terminate();
  }

  #next(timeoutMs: number, lapse: string): Promise<Heard> {
    if (this.#end) return Promise.resolve(this.#end);
    const { performance } = this.#worker;
    const before = performance.eventLoopUtilization();
    const giveUp = (): void => {
      const busy = performance.eventLoopUtilization(before).utilization > 0.5;
      const cause = busy
        ? 'it was still computing, perhaps in an endless loop'
        : 'its promise had not settled';
      this.#fail(fault('hung', `${lapse} within ${timeoutMs / SECOND} s: ${cause}`));
      void this.close();
    };
    return new Promise((resolve) => {
      const timer = timeoutMs < Infinity ? setTimeout(giveUp, timeoutMs) : undefined;
      this.#hear = (heard): void => {
        clearTimeout(timer);
        this.#hear = undefined;
        resolve(heard);
      };
    });
  }

  #fail(reason: Fault): void {
    this.#end ??= reason;
    this.#hear?.(this.#end);
  }
}
