import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';

/** A page whose code is fetched when it is first opened. With a boundary of its own, the page before it closes at once. */
export function lazyPage(load: () => Promise<ComponentType>): () => ReactNode {
  const Page = lazy(async () => ({ default: await load() }));
  return () => (
    <Suspense>
      <Page />
    </Suspense>
  );
}
