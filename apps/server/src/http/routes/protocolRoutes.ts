import compression from 'compression';
import { type RequestHandler, Router } from 'express';
import { addressOf, type ProxyConfig } from '../../guards/ProxyConfig.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import { send } from '../answers.ts';

/** The protocol's own description needs no guest. Few servers are asked for it, so it is loaded only then. */
export function protocolRoutes(rates: RateLimits, proxy: ProxyConfig): Router {
  const serve = (document: 'openApiDocument' | 'jsonSchemaDocument'): RequestHandler => {
    let json: string | undefined;
    return async (request, response) => {
      const refusal = await rates.command({ address: addressOf(request, proxy) });
      if (refusal) return send(response, refusal);
      const published = await import('@lairlands/protocol/published');
      json ??= JSON.stringify(published[document]());
      response.type('json').set('cache-control', 'no-cache').send(json);
    };
  };
  return Router()
    .get('/openapi.json', compression(), serve('openApiDocument'))
    .get('/schema.json', compression(), serve('jsonSchemaDocument'));
}
