import type { ServerEvents } from '@lairlands/protocol';
import type { Server, Socket } from 'socket.io';
import type { Caller } from './Caller.ts';

/** Nothing that comes in has a type until it has been parsed. */
type Incoming = Record<string, (...args: unknown[]) => void>;

type SocketData = Caller & { readonly tokenHash: string; readonly isBot: boolean };

export type GameServer = Server<Incoming, ServerEvents, Incoming, SocketData>;
export type GameSocket = Socket<Incoming, ServerEvents, Incoming, SocketData>;
