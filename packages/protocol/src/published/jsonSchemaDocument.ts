import { capitalised } from '@lairlands/core';
import { z } from 'zod';
import { PROTOCOL_VERSION } from '../limits.ts';
import { handshakeSchema } from '../schemas.ts';
import { matchFile } from './matchFile.ts';
import { alias, named } from './names.ts';
import { refused } from './parts.ts';
import { newMatch } from './requests.ts';
import { CLIENT_EVENTS, SERVER_EVENTS } from './socketEvents.ts';
import { type JsonSchema, toJsonSchema } from './toJsonSchema.ts';

const client = Object.entries(CLIENT_EVENTS).map(([event, { about, request, answer }]) => [
  event,
  z.object({
    request: alias(`${capitalised(event)}Request`, about, request),
    answer: named(`${capitalised(event)}Answer`, `Acknowledges \`${event}\`.`, z.xor([answer, refused])),
  }),
]);

const server = Object.entries(SERVER_EVENTS).map(([event, { about, message }]) => [
  event,
  alias(`On${capitalised(event)}`, about, message),
]);

const contents = z.object({
  handshake: named(
    'Handshake',
    'The `auth` of a connection. A refusal is the `data` of `connect_error`.',
    handshakeSchema,
  ),
  client: z.object(Object.fromEntries(client)).partial(),
  server: z.object(Object.fromEntries(server)).partial(),
  newMatch,
  matchFile,
});

/** The socket's events, what each mode deals in, and the match file, as JSON Schema 2020-12. */
export function jsonSchemaDocument(): JsonSchema {
  return {
    title: `Lairlands, protocol ${PROTOCOL_VERSION}`,
    description:
      'The events of socket.io 4, and the match file. Validate a message against its entry in $defs.',
    ...toJsonSchema(contents.partial().strict()),
  };
}
