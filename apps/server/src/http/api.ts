import { fail, LIMITS } from '@lairlands/protocol';
import express, { Router } from 'express';
import { isOwnOrigin, type ProxyConfig } from '../guards/ProxyConfig.ts';
import type { InFlight } from '../platform/InFlight.ts';
import { send } from './answers.ts';

/** What all of `/api` has in common, around its routes. */
export function api(routes: Router[], proxy: ProxyConfig, responses: InFlight): Router {
  return Router()
    .use((request, response, next) =>
      request.method === 'GET' || isOwnOrigin(request, proxy) ? next() : send(response, fail('wrongOrigin')),
    )
    .use(express.json({ limit: LIMITS.messageBytes }))
    .use((_request, response, next) => {
      if (responses.isClosing()) return send(response, fail('unreachable'));
      if (!response.closed) responses.add(new Promise((resolve) => response.once('close', resolve)));
      next();
    })
    .use(routes)
    .use((_request, response) => send(response, fail('unknownRoute')));
}
