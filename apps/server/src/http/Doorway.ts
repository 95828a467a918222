import { DAY } from '@lairlands/core';
import type { Answer, Greeting } from '@lairlands/protocol';
import type { CookieOptions, Request } from 'express';
import { addressOf, type ProxyConfig, siteOf } from '../guards/ProxyConfig.ts';
import type { Speech } from '../guards/Speech.ts';
import {
  BROWSER_COOKIE,
  bearerTokens,
  browserSecret,
  cookieNamesFor,
  cookieTokens,
  newSecret,
  ownCookieOf,
} from '../guests/credentials.ts';
import type { Admission, Guests } from '../guests/Guests.ts';
import type { Visitor } from '../guests/Visitor.ts';
import type { Named } from '../store/accounts/Named.ts';
import type { Guest } from '../store/GuestStore.ts';

/** Browsers cap a cookie at 400 days. Each visit renews it. */
const COOKIE_MS = 400 * DAY;

function cookieOptions({ secure }: Request): CookieOptions {
  return { httpOnly: true, sameSite: 'lax', secure, maxAge: COOKIE_MS };
}

/** Reads who a request comes from, and hands it the token of who it has become. */
export class Doorway {
  readonly #guests: Guests;
  readonly #speech: Speech;
  readonly #proxy: ProxyConfig;

  constructor(guests: Guests, speech: Speech, proxy: ProxyConfig) {
    this.#speech = speech;
    this.#guests = guests;
    this.#proxy = proxy;
  }

  visitorOf(request: Request, { bearer, merge = true }: { bearer: boolean; merge?: boolean }): Visitor {
    const { headers } = request;
    return {
      bearer,
      merge,
      // A cookie is never traded for its token, or a script in the page could read it.
      tokens: bearer ? bearerTokens(headers) : cookieTokens(headers),
      address: addressOf(request, this.#proxy),
      site: siteOf(request, this.#proxy),
      browser: browserSecret(headers) ?? newSecret(),
      userAgent: headers['user-agent'],
    };
  }

  async greet({ id, name, account }: Guest & Named): Promise<{ ok: true } & Greeting> {
    return { ok: true, name, account, ...(await this.#speech.greetingOf(id)) };
  }

  async admit(
    request: Request,
    { bearer, tokens }: Visitor,
    { guest, token }: Admission,
  ): Promise<Answer<Greeting>> {
    const greeting = await this.greet(guest);
    if (bearer) return { ...greeting, token };
    const ended = await this.#guests.endedAmong(tokens.filter((held) => held !== token));
    for (const name of cookieNamesFor(token, request.headers, ended))
      request.res?.cookie(name, token, cookieOptions(request));
    for (const held of ended) request.res?.clearCookie(ownCookieOf(held));
    return greeting;
  }

  /** Like `admit`, and leaves the mark by which a browser is known when it next signs in. */
  admitOwner(request: Request, visitor: Visitor, admission: Admission): Promise<Answer<Greeting>> {
    if (!visitor.bearer) request.res?.cookie(BROWSER_COOKIE, visitor.browser, cookieOptions(request));
    return this.admit(request, visitor, admission);
  }
}
