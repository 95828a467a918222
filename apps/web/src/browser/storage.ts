import type { ZodMiniType } from 'zod/mini';

/** `localStorage` is shared by a browser's tabs, and `sessionStorage` is one tab's own. */
type Area = 'localStorage' | 'sessionStorage';

/** One JSON value in the browser's storage. Nothing here throws, even with storage blocked or full. */
export interface Stored<T> {
  /** Undefined if there is none, or if it does not fit the schema. */
  read(): T | undefined;
  /** Tells whether the value will outlive this page. If not, `read` still gives it until then. */
  write(value: T): boolean;
  remove(): void;
  /** Calls back when another tab has changed it. Returns the function that stops listening. */
  onChange(listener: () => void): () => void;
}

/** What the browser refused to keep. */
const unsaved: Record<Area, Map<string, string>> = { localStorage: new Map(), sessionStorage: new Map() };

/** Even naming an area throws where storage is blocked. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function stored<T>(area: Area, key: string, schema: ZodMiniType<T>): Stored<T> {
  return {
    read: () =>
      attempt(() => schema.parse(JSON.parse(unsaved[area].get(key) ?? window[area].getItem(key) ?? ''))),
    write(value: T): boolean {
      const text = JSON.stringify(value);
      unsaved[area].set(key, text);
      attempt(() => {
        window[area].setItem(key, text);
        unsaved[area].delete(key);
      });
      return !unsaved[area].has(key);
    },
    remove(): void {
      unsaved[area].delete(key);
      attempt(() => window[area].removeItem(key));
    },
    onChange(listener: () => void): () => void {
      const hear = (event: StorageEvent): void => {
        if (event.key !== key || event.storageArea !== window[area]) return;
        unsaved[area].delete(key);
        listener();
      };
      addEventListener('storage', hear);
      return () => removeEventListener('storage', hear);
    },
  };
}

/** What follows `prefix` in each key that begins with it. */
export function storedUnder(area: Area, prefix: string): string[] {
  const keys = attempt(() => Object.keys(window[area])) ?? [];
  return keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}
