import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import compression from 'compression';
import express, { Router } from 'express';
import { allowFraming } from '../guards/headers.ts';
import { addressOf, type ProxyConfig } from '../guards/ProxyConfig.ts';
import type { RateLimits } from '../guards/RateLimits.ts';
import type { Report } from '../platform/Report.ts';
import { Previews, SITE } from '../sharing/Previews.ts';
import { previewTags } from './previewTags.ts';
import { siteAddress } from './siteAddress.ts';

interface Deps {
  readonly previews: Previews;
  readonly rates: RateLimits;
  readonly proxy: ProxyConfig;
  readonly report: Report;
}

/** Serves the built web client. Every address that is not a file is one of its screens. */
export function pages(webRoot: string, { previews, rates, proxy, report }: Deps): Router {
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
      // A preview is a nicety. Past a limit, or with the store down, the page has the site's.
      const tooFast = Previews.isDear(path) && (await rates.command({ address: addressOf(request, proxy) }));
      const subject = tooFast ? undefined : await previews.at(path).catch(report);
      const head = previewTags(subject ?? SITE, siteAddress(request, proxy));
      // A relative base lets the game sit under any path of a proxy without being told which.
      const base = '../'.repeat(path.split('/').length - 2) || './';
      if (path.startsWith('/bare/')) allowFraming(response);
      response
        // Its tags hold the Host that was named, so no shared cache may give it to anyone else.
        .set('cache-control', 'private, no-cache')
        .send(
          page.replace('<base href="/"', `<base href="${base}"`).replace('</head>', () => `${head}</head>`),
        );
    });
}
