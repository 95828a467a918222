import type { ComponentType, ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { loadCode } from '../browser/loadCode.ts';
import { PartFailure } from './PartFailure.tsx';

/** A component whose code is fetched when it is first shown. React's `lazy` would hold even a quick one back by 300 ms. */
export function lazyComponent<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Fallback: ComponentType = PartFailure,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props): ReactNode {
    const [settled, setSettled] = useState(false);
    useEffect(() => {
      if (settled) return;
      void loadCode(load()).then((answer) => {
        if (answer.ok) Loaded = answer.loaded;
        setSettled(true);
      });
    }, [settled]);
    return Loaded ? <Loaded {...props} /> : settled && <Fallback />;
  };
}
