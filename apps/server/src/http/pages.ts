import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tidyCode } from '@lairlands/protocol';
import compression from 'compression';
import express, { Router } from 'express';
import { addressOf, type ProxyConfig } from '../guards/ProxyConfig.ts';
import type { RateLimits } from '../guards/RateLimits.ts';
import type { Embargo } from '../matches/Embargo.ts';
import type { Matches } from '../matches/Matches.ts';
import type { Report } from '../platform/Report.ts';
import { previewTags } from './previewTags.ts';

interface Deps {
  readonly matches: Matches;
  readonly embargo: Embargo;
  readonly rates: RateLimits;
  readonly proxy: ProxyConfig;
  readonly report: Report;
}

/** Serves the built web client. Every address that is not a file is one of its screens. */
export function pages(webRoot: string, { matches, embargo, rates, proxy, report }: Deps): Router {
  const page = readFileSync(join(webRoot, 'index.html'), 'utf8');
  return Router()
    .use(compression())
    .use(
      '/assets',
      express.static(join(webRoot, 'assets'), { immutable: true, maxAge: '1y' }),
      (_request, response) => {
        response.sendStatus(404);
      },
    )
    .use(express.static(webRoot, { index: false }))
    .get(
      '/metrics',
      (_request, response) =>
        void response.status(404).type('text').send('Metrics are served only on METRICS_PORT.'),
    )
    .get('/{*splat}', async (request, response) => {
      const { path } = request;
      const code = path.match(/^\/m\/(\w+)$/)?.[1];
      // A preview is a nicety. Past a limit, or with the store down, the page is served without it.
      const wanted = code && !(await rates.command({ address: addressOf(request, proxy) }));
      const live = wanted ? await matches.find(tidyCode(code)).catch(report) : undefined;
      // A preview is shown to all who see the link, whoever fetched it.
      const shown = live && !(await embargo.whyNotWatch(live.match, () => []));
      const head = previewTags(shown ? live.history.viewFor('spectator') : undefined);
      // A relative base lets the game sit under any path of a proxy without being told which.
      const base = '../'.repeat(path.split('/').length - 2) || './';
      response
        .set('cache-control', 'no-cache')
        .send(
          page.replace('<base href="/"', `<base href="${base}"`).replace('</head>', () => `${head}</head>`),
        );
    });
}
