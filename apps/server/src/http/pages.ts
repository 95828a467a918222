import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import express, { Router } from 'express';

/** Serves the built web client. Every address that is not a file is one of its screens. */
export function pages(webRoot: string): Router {
  const page = readFileSync(join(webRoot, 'index.html'), 'utf8');
  return Router()
    .use(
      '/assets',
      express.static(join(webRoot, 'assets'), { immutable: true, maxAge: '1y' }),
      (_request, response) => {
        response.sendStatus(404);
      },
    )
    .use(express.static(webRoot, { index: false }))
    .get('/{*splat}', ({ path }, response) => {
      // A relative base lets the game sit under any path of a proxy without being told which.
      const base = '../'.repeat(path.split('/').length - 2) || './';
      response.set('cache-control', 'no-cache').send(page.replace('<base href="/"', `<base href="${base}"`));
    });
}
