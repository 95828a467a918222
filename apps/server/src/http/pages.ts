import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tidyCode } from '@lairlands/protocol';
import compression from 'compression';
import express, { Router } from 'express';
import { addressOf } from '../guards/Front.ts';
import type { Services } from '../Services.ts';
import { previewTags } from './previewTags.ts';

/** Serves the built web client. Every address that is not a file is one of its screens. */
export function pages(webRoot: string, { matches, guards, front, report }: Services): Router {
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
      const wanted = code && !(await guards.command({ address: addressOf(request, front) }));
      const live = wanted ? await matches.find(tidyCode(code)).catch(report) : undefined;
      const head = previewTags(live?.annals.viewFor('spectator'));
      // A relative base lets the game sit under any path of a proxy without being told which.
      const base = '../'.repeat(path.split('/').length - 2) || './';
      response
        .set('cache-control', 'no-cache')
        .send(
          page.replace('<base href="/"', `<base href="${base}"`).replace('</head>', () => `${head}</head>`),
        );
    });
}
