import type { ComponentType } from 'react';
import { PageFailure } from '../ui/LoadFailure.tsx';
import { lazyComponent } from '../ui/lazyComponent.tsx';

/** A page whose code is fetched when it is first opened. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazyComponent(load, PageFailure);
}
