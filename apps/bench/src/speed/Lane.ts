import type { Socket } from 'socket.io-client';
import type { Subject } from './Subject.ts';
import { messageId } from './scripts.ts';
import type { Copy } from './stock.ts';

/** The same players and spectators, who play through some matches one after another. */
export interface LanePlan {
  readonly copies: readonly Copy[];
  readonly spectators: readonly string[];
}

interface Turn {
  readonly seat: number;
  readonly message: object;
}

function* turnsOf(copies: readonly Copy[]): Generator<Turn> {
  for (const { id, script, upTo } of copies) {
    for (let number = upTo + 1; number < script.commits.length; number++) {
      const step = script.commits[number]?.step;
      if (step)
        yield {
          seat: step.seat,
          message: { match: id, id: messageId(number), seat: step.seat, command: step.command },
        };
    }
  }
}

/** Does many things, but only so many at once. */
export async function inTurn<T, R>(
  items: readonly T[],
  task: (item: T) => Promise<R>,
  atOnce = 50,
): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += atOnce)
    results.push(...(await Promise.all(items.slice(start, start + atOnce).map(task))));
  return results;
}

export class Lane {
  /** The players' by seat, and then the spectators'. */
  readonly sockets: readonly Socket[];
  readonly #subject: Subject;
  readonly #turns: Generator<Turn>;

  static async open(subject: Subject, { copies, spectators }: LanePlan): Promise<Lane> {
    const sockets = await inTurn([...(copies[0]?.guests ?? []), ...spectators], async (guest) => {
      const socket = await subject.connect(guest);
      for (const { id } of copies) await subject.ask(socket, 'watch', { match: id });
      return socket;
    });
    return new Lane(subject, sockets, turnsOf(copies));
  }

  private constructor(subject: Subject, sockets: readonly Socket[], turns: Generator<Turn>) {
    this.#subject = subject;
    this.sockets = sockets;
    this.#turns = turns;
  }

  /** Sends each command when the last has been answered. */
  async play(commands: number): Promise<void> {
    for (let count = 0; count < commands; count++) {
      const { value: turn } = this.#turns.next();
      const socket = turn && this.sockets[turn.seat];
      if (!socket) throw new Error('A lane ran out of commands.');
      await this.#subject.ask(socket, 'command', turn.message);
    }
  }
}

export function openLanes(subject: Subject, plans: readonly LanePlan[]): Promise<Lane[]> {
  return inTurn(plans, (plan) => Lane.open(subject, plan));
}

/** The CPU for each command, while all lanes play flat out. */
export function cpuPerCommand(subject: Subject, lanes: readonly Lane[], commands: number): Promise<number> {
  return subject.cpuPer(
    async () => (await Promise.all(lanes.map((lane) => lane.play(commands)))).length * commands,
  );
}
