/** Returns the value if it fits, and throws if not. A zod schema is one. */
export interface Parser<T> {
  parse(value: unknown): T;
}

/** One JSON value in a storage. */
export interface Stored<T> {
  /** Undefined if there is none, or if it does not fit the parser. */
  read(): T | undefined;
  /** Tells whether the value will outlive this page. If not, `read` still gives it until then. */
  write(value: T): boolean;
  remove(): void;
  /** Calls back when another tab has changed it. Returns the function that stops listening. */
  onChange(listener: () => void): () => void;
}

/** Even naming a storage throws where it is blocked. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** JSON values in a browser's storage, or with none, in memory. Nothing here throws, even with storage blocked or full. */
export class JsonStorage {
  readonly #area: () => Storage | undefined;
  /** What the browser did not take. */
  readonly #unsaved = new Map<string, string>();

  constructor(area: () => Storage | undefined = () => undefined) {
    this.#area = area;
  }

  entry<T>(key: string, parser: Parser<T>): Stored<T> {
    return {
      read: () =>
        attempt(() => parser.parse(JSON.parse(this.#unsaved.get(key) ?? this.#area()?.getItem(key) ?? ''))),
      write: (value) => this.#write(key, JSON.stringify(value)),
      remove: () => this.#remove(key),
      onChange: (listener) => this.#onChange(key, listener),
    };
  }

  /** What follows `prefix` in each saved key that begins with it. */
  keysUnder(prefix: string): string[] {
    const keys = attempt(() => Object.keys(this.#area() ?? {})) ?? [];
    return keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  }

  #write(key: string, text: string): boolean {
    this.#unsaved.set(key, text);
    attempt(() => {
      const area = this.#area();
      area?.setItem(key, text);
      if (area) this.#unsaved.delete(key);
    });
    return !this.#unsaved.has(key);
  }

  #remove(key: string): void {
    this.#unsaved.delete(key);
    attempt(() => this.#area()?.removeItem(key));
  }

  #onChange(key: string, listener: () => void): () => void {
    const area = attempt(this.#area);
    if (!area) return () => {};
    const hear = (event: StorageEvent): void => {
      if (event.key !== key || event.storageArea !== area) return;
      this.#unsaved.delete(key);
      listener();
    };
    addEventListener('storage', hear);
    return () => removeEventListener('storage', hear);
  }
}
