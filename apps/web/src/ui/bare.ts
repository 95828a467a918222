import { createContext, use } from 'react';

export const BareContext = createContext(false);

/** Whether this is the view for streamers, in which nothing can be done. Styles ask `[data-bare]`. */
export function useBare(): boolean {
  return use(BareContext);
}
