import { jsonSchemaDocument, openApiDocument } from '@lairlands/protocol/published';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { rawSocket } from './testServer.ts';

export const OPEN_API = openApiDocument();
export const SCHEMA = jsonSchemaDocument();

const shut = (schema) => (typeof schema === 'object' ? { ...schema, unevaluatedProperties: false } : schema);

/** The published objects are open. In this copy they are not, so a key that the documents leave out fails. */
function closed(schema) {
  if (Array.isArray(schema)) return schema.map(closed);
  if (typeof schema !== 'object') return schema;
  const mapped = (table, change) =>
    Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
  return mapped(schema, (value, keyword) => {
    if (keyword === 'properties') return mapped(value, (each) => shut(closed(each)));
    const isPart = ['items', 'additionalProperties'].includes(keyword) && Object.keys(value).length > 0;
    return isPart ? shut(closed(value)) : closed(value);
  });
}

const ajv = new Ajv2020({
  strict: false,
  validateFormats: false,
  inlineRefs: false,
  code: { optimize: false },
});
// The two documents give a name the same meaning, which a test checks, so each definition is compiled once.
const asDefinitions = (part) =>
  JSON.parse(JSON.stringify(part).replaceAll('#/components/schemas/', '#/$defs/'));
export const COMPONENTS = asDefinitions(OPEN_API.components.schemas);
ajv.addSchema({ $defs: closed({ ...COMPONENTS, ...SCHEMA.$defs }) }, 'all');

const validators = new Map();

function faultsOf(schema, value) {
  const text = JSON.stringify(shut(closed(asDefinitions(schema)))).replaceAll('"#/', '"all#/');
  if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
  const validate = validators.get(text);
  return validate(JSON.parse(JSON.stringify(value))) ? [] : validate.errors;
}

export const faultsAs = (name, value) => faultsOf({ $ref: `#/$defs/${name}` }, value);

/** A new guest, all of whose requests, answers and events must fit the documents. */
export async function checkedGuest(server, token = undefined) {
  const call = async (route, { body, query = '', ...parts } = {}) => {
    const [method, path] = route.split(' ');
    const { requestBody, responses } = OPEN_API.paths[`/api${path}`][method.toLowerCase()];
    const schemaOf = ({ content }) => content['application/json'].schema;
    if (body) expect(faultsOf(schemaOf(requestBody), body), route).toEqual([]);
    const response = await fetch(
      `${server.url}/api${path.replace(/\{(\w+)\}/, (_, part) => parts[part])}${query}`,
      {
        method,
        headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
        body: body && JSON.stringify(body),
      },
    );
    const answer = await response.json();
    expect(response.status, `${route}: ${answer.message}`).toBe(parts.status ?? 200);
    const described = responses[response.status] ?? OPEN_API.components.responses.Refused;
    expect(faultsOf(schemaOf(described), answer), route).toEqual([]);
    return answer;
  };
  const greeting = await call('POST /guest', { body: { bearer: true } });
  token ??= greeting.token;

  const { socket, ask } = await rawSocket(server, { protocol: 1, token });
  const titled = (event) => event[0].toUpperCase() + event.slice(1);
  const heard = [];
  socket.onAny((event, message) => heard.push({ event, message }));
  return {
    call,
    async ask(event, message = {}) {
      expect(faultsAs(`${titled(event)}Request`, message), event).toEqual([]);
      const answer = await ask(event, message);
      expect(faultsAs(`${titled(event)}Answer`, answer), event).toEqual([]);
      return answer;
    },
    /** Checks the server's events so far, and gives their names. */
    async heard() {
      await ask('ping', {});
      for (const { event, message } of heard.filter((each) => each.message))
        expect(faultsAs(`On${titled(event)}`, message), event).toEqual([]);
      return heard.map(({ event }) => event);
    },
  };
}
