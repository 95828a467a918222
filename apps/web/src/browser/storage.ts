import { JsonStorage } from './JsonStorage.ts';

export interface Storages {
  /** Shared by a browser's tabs. */
  readonly local: JsonStorage;
  /** One tab's own. */
  readonly tab: JsonStorage;
}

export const browserStorage: Storages = {
  local: new JsonStorage(() => localStorage),
  tab: new JsonStorage(() => sessionStorage),
};

/** For tests and fixtures. */
export function memoryStorage(): Storages {
  return { local: new JsonStorage(), tab: new JsonStorage() };
}
