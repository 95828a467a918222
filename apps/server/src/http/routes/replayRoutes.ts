import { pipeline } from 'node:stream/promises';
import { isPlayable, type Match, refuse } from '@lairlands/core';
import { fail, isCode, tidyCode } from '@lairlands/protocol';
import compression from 'compression';
import { type RequestHandler, type Response, Router } from 'express';
import { addressOf, type ProxyConfig } from '../../guards/ProxyConfig.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { Guests } from '../../guests/Guests.ts';
import type { Embargo } from '../../matches/Embargo.ts';
import { fileJson, pastJson } from '../../matches/replayJson.ts';
import type { Report } from '../../platform/Report.ts';
import type { Store } from '../../store/Store.ts';
import { send } from '../answers.ts';
import { guestOf } from '../requireGuest.ts';

interface Deps {
  readonly store: Store;
  readonly guests: Guests;
  readonly embargo: Embargo;
  readonly rates: RateLimits;
  readonly proxy: ProxyConfig;
  readonly report: Report;
}

/** Whoever has a match's code may watch it, so these need no guest, unless it is under an embargo. */
export function replayRoutes({ store, guests, embargo, rates, proxy, report }: Deps): Router {
  const withOpening =
    (
      answer: (id: string, opening: Match, response: Response) => Promise<void>,
    ): RequestHandler<{ code: string }> =>
    async (request, response) => {
      const id = tidyCode(request.params.code);
      const caller = { address: addressOf(request, proxy) };
      const tooMany = await rates.replay(caller);
      const [head] = !tooMany && isCode(id) ? await store.log.heads([id]) : [];
      const refusal = tooMany ?? (head && (await rates.longReplay(caller, head.step)));
      const opening = head && !refusal ? await store.log.lastSnapshot(id, 0) : undefined;
      if (!opening) return send(response, refusal ?? fail('unknownMatch'));
      if (!isPlayable(opening.match)) return send(response, fail('newerMatch'));
      const hidden = await embargo.whyNotWatch(
        opening.match,
        async () => (await guestOf(request, guests))?.ids ?? [],
      );
      if (hidden) send(response, hidden);
      else await answer(id, opening.match, response);
    };
  // The log is read only as fast as the client reads. A failure cuts the connection, so half is never taken for all.
  const stream = (json: AsyncIterable<string>, response: Response): Promise<void> =>
    pipeline(json, response.type('json')).catch((error) => {
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') report(error);
    });
  return Router()
    .use('/matches', compression())
    .get(
      '/matches/:code/past',
      withOpening((id, opening, response) =>
        stream(
          pastJson(opening, store.log.pagesAfter(id, -1, 'download')),
          response.set('cache-control', 'no-store'),
        ),
      ),
    )
    .get(
      '/matches/:code/file',
      withOpening(async (id, opening, response) => {
        if (!(await store.matches.isOver(id))) return send(response, refuse('matchGoesOn'));
        const sealed = embargo.whyNoFile(opening);
        if (sealed) return send(response, sealed);
        response.attachment(`lairlands-${id}.json`).set('cache-control', 'private, max-age=86400');
        await stream(fileJson(id, opening, store.log.pagesAfter(id, -1, 'download')), response);
      }),
    );
}
