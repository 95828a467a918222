import { Router } from 'express';
import { addressOf, type ProxyConfig } from '../guards/ProxyConfig.ts';
import type { RateLimits } from '../guards/RateLimits.ts';
import { type Pictures, versionOf } from '../sharing/Pictures.ts';
import { type Previews, SITE } from '../sharing/Previews.ts';
import { send } from './answers.ts';

interface Deps {
  readonly previews: Previews;
  readonly pictures: Pictures;
  readonly rates: RateLimits;
  readonly proxy: ProxyConfig;
}

/** Serves the picture of a page at its address with `/preview.png` added. */
export function previewPictures({ previews, pictures, rates, proxy }: Deps): Router {
  const paths = ['', '/tv', '/m/:code', '/t/:code'].map((path) => `${path}/preview.png`);
  return Router().get(paths, async (request, response) => {
    const address = addressOf(request, proxy);
    const tooFast = await rates.command({ address });
    if (tooFast) return send(response, tooFast);
    // What may not be seen has the site's picture, as has what does not exist.
    const subject = (await previews.at(request.path)) ?? SITE;
    // A cache must ask each time, so that a name that has been removed is not shown again.
    const headers = {
      etag: `"${versionOf(subject.poster)}"`,
      'cache-control': 'no-cache',
      'cross-origin-resource-policy': 'cross-origin',
    };
    if (request.get('if-none-match') === headers.etag) return void response.status(304).set(headers).end();
    const answer = await pictures.of(subject, address);
    if (answer.ok) response.set(headers).type('png').send(Buffer.from(answer.png));
    else send(response, answer);
  });
}
