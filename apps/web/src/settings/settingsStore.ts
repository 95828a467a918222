import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { browserStorage } from '../browser/storage.ts';

/** Turns whatever was stored into a value. Each falls back by itself, so that one which is missing or spoilt costs no other. */
type Setting<T> = (stored: unknown) => T;

export function flag(usual: boolean): Setting<boolean> {
  return (stored) => (typeof stored === 'boolean' ? stored : usual);
}

export function anyText(usual: string): Setting<string> {
  return (stored) => (typeof stored === 'string' ? stored : usual);
}

export function oneOf<T>(options: readonly T[], usual: NoInfer<T>): Setting<T> {
  return (stored) => options.find((option) => option === stored) ?? usual;
}

interface SavedSettings {
  readonly state: Readonly<Record<string, unknown>>;
  readonly version: 0;
}

function parse(value: unknown): SavedSettings {
  const { state, version } = value as Partial<SavedSettings>;
  return { state: version === 0 ? { ...state } : {}, version: 0 };
}

/** All stores of settings share this entry, and each leaves the others' settings as they are. */
const saved = browserStorage.local.entry('lairlands', { parse });

/** What this browser chose last time, and the function that changes it. An open tab follows the others, unless `perTab`. */
export function settingsStore<T extends object>(
  settings: { readonly [K in keyof T]: Setting<T[K]> },
  { perTab = false }: { perTab?: boolean } = {},
): [use: UseBoundStore<StoreApi<T>>, change: (change: Partial<T>) => void] {
  const read = (): T => {
    const state = saved.read()?.state;
    const entries = Object.entries<Setting<unknown>>(settings);
    return Object.fromEntries(entries.map(([name, setting]) => [name, setting(state?.[name])])) as T;
  };
  const store = create<T>(read);
  if (!perTab) saved.onChange(() => store.setState(read()));
  const change = (changed: Partial<T>): void => {
    // Read afresh, since a tab that was frozen has not heard what the others changed.
    const state = { ...read(), ...changed };
    saved.write({ state: { ...saved.read()?.state, ...state }, version: 0 });
    store.setState(perTab ? changed : state);
  };
  return [store, change];
}
