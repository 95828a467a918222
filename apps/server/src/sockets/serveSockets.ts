import { fail, type Refused } from '@lairlands/protocol';
import type { Verdict } from '../guards/RateLimits.ts';
import type { GameServer, GameSocket } from '../guests/GameSocket.ts';
import type { InFlight } from '../platform/InFlight.ts';
import type { Report } from '../platform/Report.ts';
import type { Reply, SocketSession } from './SocketSession.ts';

/** Hears how each socket event was answered: `ok`, or the code of a refusal. */
export type AnswerListener = (event: string, outcome: string, ms: number) => void;

interface Deps {
  readonly admit: (socket: GameSocket) => Verdict;
  readonly openSession: (socket: GameSocket) => SocketSession;
  readonly inFlight: InFlight;
  readonly report: Report;
  readonly onAnswer?: AnswerListener;
}

/** Gives each admitted socket a session, and sees that every event is answered. */
export function serveSockets(io: GameServer, { admit, openSession, inFlight, report, onAnswer }: Deps): void {
  const fault = (error: unknown): Refused => {
    report(error);
    return fail('serverFault');
  };

  io.use((socket, next) => {
    const settle = (refusal?: Refused): void => {
      next(refusal && Object.assign(new Error(refusal.message), { data: refusal }));
      // A connection with no socket on it would count against no limit.
      if (refusal) setImmediate(() => socket.conn.close());
    };
    inFlight.add(admit(socket).catch(fault).then(settle));
  });

  io.on('connection', (socket) => {
    const session = openSession(socket);
    socket.onAny((name: unknown, ...args: unknown[]) => {
      // Packets that were already read still arrive after a disconnection. A client sends again what a closing server ignores.
      if (!socket.connected || inFlight.isClosing()) return;
      const last = args.at(-1);
      // A sender that cannot be answered could never learn whether its command was saved.
      if (typeof last !== 'function') return void socket.disconnect(true);
      const event = session.knownEvent(name);
      // A sender chooses the name, so only known ones may become labels.
      const reply = onAnswer ? observed(last as Reply, event ?? 'unknown', onAnswer) : (last as Reply);
      inFlight.add(session.handle(event, args[0], reply).catch((error) => reply(fault(error))));
    });
    socket.on('disconnect', () => {
      socket.conn.close();
      inFlight.add(session.end().catch(report));
    });
  });
}

function observed(reply: Reply, event: string, onAnswer: AnswerListener): Reply {
  const began = performance.now();
  return (answer) => {
    reply(answer);
    onAnswer(event, answer.ok ? 'ok' : answer.code, performance.now() - began);
  };
}
