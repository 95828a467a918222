import type { Mode, Viewer } from '@lairlands/core';
import type { ReactNode } from 'react';
import { Router } from 'wouter';
import { memoryLocation } from 'wouter/memory-location';
import { type Api, ApiProvider } from '../src/api/ApiProvider.tsx';
import { App } from '../src/app/App.tsx';
import { matchPath } from '../src/browser/addresses.ts';
import type { Scene, Step } from './Example.ts';
import { fakeApi, serving } from './fixtures/fakeApi.ts';
import type { Company, Played } from './fixtures/Played.ts';
import { seeElement } from './steps.ts';

/** Any content, at an address of the game, with what `api` changes of a server that has nothing on it. */
export function scene(content: ReactNode, path = '/', api: Partial<Api> = {}, ...steps: Step[]): Scene {
  const { hook, searchHook } = memoryLocation({ path });
  return {
    steps,
    content: (
      <ApiProvider api={{ ...fakeApi, ...api }}>
        <Router hook={hook} searchHook={searchHook}>
          {content}
        </Router>
      </ApiProvider>
    ),
  };
}

/** Components by themselves, one under the other. */
export function parts(content: ReactNode, ...steps: Step[]): Scene {
  const column = <main style={{ display: 'grid', gap: 16, padding: 16, maxWidth: 960 }}>{content}</main>;
  return scene(column, '/', {}, ...steps);
}

/** The whole game at an address. */
export function page(path: string, api: Partial<Api> = {}, ...steps: Step[]): Scene {
  return scene(<App />, path, api, seeElement('main, header'), ...steps);
}

/** A match from one viewer's place. A player's orders go to the engine, but no rival answers them. */
export function match<M extends Mode>(
  played: Played<M>,
  viewer: Viewer = 0,
  { api, ...company }: Company & { api?: Partial<Api> } = {},
  ...steps: Step[]
): Scene {
  const server = { ...serving(played, company), ...api };
  return page(matchPath(played.code, viewer), server, seeElement('main'), ...steps);
}
