import { expect } from 'vitest';
import { PASSWORD, rawSocket } from './testServer.ts';

export const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0';
export const BEHIND_PROXY = { proxies: 1, origins: ['https://play.example', 'https://other.example'] };

/** A cookie jar that asks the API. `address` counts for a server that is `BEHIND_PROXY`. */
export function browserAt(server, { address = '10.0.0.1', cookies = {}, headers = {} } = {}) {
  const sent = () => ({
    'user-agent': FIREFOX,
    'x-forwarded-for': address,
    cookie: Object.entries(cookies)
      .map((pair) => pair.join('='))
      .join('; '),
    ...headers,
  });
  const ask = async (path, body, { url } = server) => {
    const response = await fetch(`${url}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...sent() },
      body: body && JSON.stringify(body),
    });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (value) cookies[name] = value;
      else delete cookies[name];
    }
    return response.json();
  };
  return {
    cookies,
    ask,
    signIn: (handle, password = PASSWORD) => ask('account/sign-in', { handle, password }),
    /** Resolves once it is open, with the promise of its closing. */
    async socket(node = server) {
      const { socket, refusal } = await rawSocket(node, {}, sent());
      expect(refusal).toBeUndefined();
      return { socket, closed: new Promise((resolve) => socket.once('disconnect', resolve)) };
    },
  };
}

/** A browser whose guest has claimed this handle. */
export async function ownerAt(server, handle, options) {
  const browser = browserAt(server, options);
  await browser.ask('guest', {});
  const { ok, recoveryCode } = await browser.ask('account', { handle, password: PASSWORD });
  expect(ok).toBe(true);
  return { ...browser, recoveryCode };
}

export async function signedInAt(server, handle, options) {
  const browser = browserAt(server, options);
  expect(await browser.signIn(handle)).toEqual({ ok: true, name: handle, account: true });
  return browser;
}
