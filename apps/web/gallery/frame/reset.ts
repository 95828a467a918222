import { useConnection } from '../../src/api/connection.ts';
import { setUp, useMatchSetup } from '../../src/settings/matchSetup.ts';
import { prefer, usePreferences } from '../../src/settings/preferences.ts';
import { useNotice } from '../../src/ui/notify.ts';
import { nameFor } from '../fixtures/longest.ts';

function emptyStorage(): Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** Clears all that is global in the game, so that no example sees another's, not even in the next frame. */
export function reset(): void {
  for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, { value: emptyStorage(), configurable: true });
  history.replaceState(null, '');
  prefer({ ...usePreferences.getInitialState(), sound: false });
  setUp({ ...useMatchSetup.getInitialState(), heroName: nameFor('Rowan') });
  useConnection.setState({ connection: 'connected' }, true);
  useNotice.setState({ serial: 0 }, true);
}
