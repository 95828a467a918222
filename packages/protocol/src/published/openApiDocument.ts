import { z } from 'zod';
import { LIMITS, PROTOCOL_VERSION } from '../limits.ts';
import { accepted, done, refused } from './parts.ts';
import { ROUTES, type Route } from './routes.ts';
import { type JsonSchema, toJsonSchema } from './toJsonSchema.ts';

const CREDENTIALS = [{ token: [] }, { cookie: [] }];
const SECURITY_SCHEMES = {
  token: { type: 'http', scheme: 'bearer', description: 'From `POST /api/guest` with `bearer`.' },
  cookie: { type: 'apiKey', in: 'cookie', name: 'lairlands_guest', description: 'A browser’s.' },
};

function asJson(schema: unknown): object {
  return { content: { 'application/json': { schema } } };
}

function parametersIn(place: 'path' | 'query', schema?: z.ZodObject): object[] {
  const { properties = {}, required = [] } = schema ? toJsonSchema(schema) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function textsIn(path: string): z.ZodObject {
  const names = path.match(/(?<=\{)\w+/g) ?? [];
  return z.object(Object.fromEntries(names.map((name) => [name, z.string()])));
}

/** Every body and answer in one schema, so that they share their definitions. */
function allMessages(): z.ZodType {
  const messages = Object.values(ROUTES).flatMap(({ id, body, answer, document }) => [
    [`${id} answer`, document ?? (answer ? accepted(answer) : done)],
    ...(body ? [[`${id} body`, body]] : []),
  ]);
  return z.object({ ...Object.fromEntries(messages), refused });
}

function operation(path: string, route: Route, messages: JsonSchema['properties'] = {}): object {
  const { id, about, needs, body } = route;
  return {
    operationId: id,
    summary: about,
    description: `Needs ${needs ?? 'no guest'}.`,
    tags: [path.match(/\w+/)?.[0]],
    security: needs ? CREDENTIALS : [{}, ...CREDENTIALS],
    parameters: [...parametersIn('path', route.path ?? textsIn(path)), ...parametersIn('query', route.query)],
    ...(body && { requestBody: { required: true, ...asJson(messages[`${id} body`]) } }),
    responses: {
      200: { description: 'Done.', ...asJson(messages[`${id} answer`]) },
      default: { $ref: '#/components/responses/Refused' },
    },
  };
}

/** Every route under `/api`, as OpenAPI 3.1. */
export function openApiDocument(): object {
  const { properties: messages, $defs: schemas }: JsonSchema = JSON.parse(
    JSON.stringify(toJsonSchema(allMessages())).replaceAll('"#/$defs/', '"#/components/schemas/'),
  );
  const paths: Record<string, object> = {};
  for (const [key, route] of Object.entries(ROUTES)) {
    const [method = '', path = ''] = key.split(' ');
    paths[`/api${path}`] = {
      ...paths[`/api${path}`],
      [method.toLowerCase()]: operation(path, route, messages),
    };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Lairlands',
      version: String(PROTOCOL_VERSION),
      description: `Matches are played over socket.io, whose events are in schema.json beside this document. A body is at most ${LIMITS.messageBytes} bytes.`,
    },
    // Relative to this document, so that it holds behind any path prefix.
    servers: [{ url: '..' }],
    paths,
    components: {
      schemas,
      responses: {
        Refused: { description: 'Refused, with a status of 4xx or 5xx.', ...asJson(messages?.refused) },
      },
      securitySchemes: SECURITY_SCHEMES,
    },
  };
}
