import { refuse } from '@lairlands/core';
import { fileOf, type MatchLog, pastOf } from '@lairlands/core/replay';
import { fail, isCode, tidyCode } from '@lairlands/protocol';
import compression from 'compression';
import { type RequestHandler, type Response, Router } from 'express';
import { addressOf } from '../guards/Front.ts';
import type { Services } from '../Services.ts';
import { send } from './answers.ts';

/** Whoever has a match's code may watch it, so these need no guest. */
export function replayRoutes({ store, guards, front }: Services): Router {
  const withLog =
    (answer: (id: string, log: MatchLog, response: Response) => void): RequestHandler<{ code: string }> =>
    async (request, response) => {
      const id = tidyCode(request.params.code);
      const refusal = await guards.replay({ address: addressOf(request, front) });
      const log = !refusal && isCode(id) ? await store.log.whole(id) : undefined;
      if (log) answer(id, log, response);
      else send(response, refusal ?? fail('unknownMatch'));
    };
  return Router()
    .use(compression())
    .get(
      '/:code/past',
      withLog((_, log, response) => send(response, { ok: true, ...pastOf(log) })),
    )
    .get(
      '/:code/file',
      withLog((id, log, response) => {
        const file = fileOf(id, log);
        if (file)
          response
            .attachment(`lairlands-${id}.json`)
            .set('cache-control', 'private, max-age=86400')
            .json(file);
        else send(response, refuse('matchGoesOn'));
      }),
    );
}
