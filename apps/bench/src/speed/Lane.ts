import type { Socket } from 'socket.io-client';
import type { Subject } from './Subject.ts';
import type { Copy } from './stock.ts';

/** The same players and spectators, who play through some matches one after another. */
export interface LanePlan {
  readonly copies: readonly Copy[];
  readonly spectators: readonly string[];
}

interface Turn {
  readonly seat: number;
  readonly message: { readonly match: string };
}

function turnsOf({ id, script, upTo }: Copy): Turn[] {
  return script.commits.slice(upTo + 1).map(({ step: { commandId, seat, command } }) => ({
    seat,
    message: { match: id, id: commandId.split(':')[1], seat, command },
  }));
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
  readonly #copies: Copy[];
  readonly #turns: Turn[] = [];
  #watched: string[] = [];
  #fans: readonly Socket[] = [];

  static async open(subject: Subject, { copies, spectators }: LanePlan): Promise<Lane> {
    return new Lane(
      subject,
      await inTurn([...(copies[0]?.guests ?? []), ...spectators], (guest) => subject.connect(guest)),
      copies,
    );
  }

  private constructor(subject: Subject, sockets: readonly Socket[], copies: readonly Copy[]) {
    this.#subject = subject;
    this.sockets = sockets;
    this.#copies = [...copies];
  }

  get hasShows(): boolean {
    return this.#fans.length > 0;
  }

  /** From here on the spectators subscribe to each match's show too, as browsers do. */
  watchShows(): void {
    this.#fans = this.sockets.slice(this.#copies[0]?.guests.length);
  }

  /** Has everyone leave the matches that are over, and watch those that the next commands are for. */
  async prepare(commands: number): Promise<void> {
    const all = async (event: 'watch' | 'unwatch', match: string): Promise<void> => {
      await inTurn(this.sockets, (socket) => this.#subject.ask(socket, event, { match }));
      await inTurn(this.#fans, (socket) => this.#subject.ask(socket, `${event}Show`, { match }));
    };
    const playing = this.#watched.filter((match) =>
      this.#turns.some(({ message }) => message.match === match),
    );
    for (const match of this.#watched) if (!playing.includes(match)) await all('unwatch', match);
    this.#watched = playing;
    while (this.#turns.length < commands) {
      const copy = this.#copies.shift();
      if (!copy) throw new Error('A lane ran out of matches.');
      this.#turns.push(...turnsOf(copy));
      this.#watched.push(copy.id);
      await all('watch', copy.id);
    }
  }

  /** Sends each command when the last has been answered. */
  async play(commands: number): Promise<void> {
    for (let count = 0; count < commands; count++) {
      const turn = this.#turns.shift();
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
export async function cpuPerCommand(
  subject: Subject,
  lanes: readonly Lane[],
  commands: number,
): Promise<number> {
  await inTurn(lanes, (lane) => lane.prepare(commands));
  return subject.cpuPer(
    async () => (await Promise.all(lanes.map((lane) => lane.play(commands)))).length * commands,
  );
}
