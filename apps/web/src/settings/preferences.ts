import { BOT_LEVELS, GAMES } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import { FACTION_KINDS, MAP_SIZES, SPECTATOR_RULES } from '@lairlands/core/conquest';
import * as z from 'zod/mini';
import { create } from 'zustand';
import { stored } from '../browser/storage.ts';

function anyHeroName(): string {
  // Not the heroes' own names, which the bots use.
  const names = ['Ashen', 'Briar', 'Cael', 'Ember', 'Isen', 'Lark', 'Quill', 'Rowan', 'Sorrel', 'Vale'];
  return names[Math.floor(Math.random() * names.length)] ?? 'Hero';
}

/** Each setting falls back by itself, so that one which is missing or spoilt costs no other. */
const schema = z.object({
  heroName: z.catch(z.string(), anyHeroName()),
  hero: z.catch(z.literal(HERO_KINDS), 'warrior'),
  faction: z.catch(z.literal(FACTION_KINDS), 'greeks'),
  classic: z.catch(z.boolean(), false),
  privateHunt: z.catch(z.boolean(), false),
  size: z.catch(z.literal(MAP_SIZES), 13),
  listed: z.catch(z.boolean(), true),
  clock: z.catch(z.literal(GAMES.conquest.clock.choices), GAMES.conquest.clock.usual),
  muted: z.catch(z.boolean(), false),
  coach: z.catch(z.boolean(), false),
  fog: z.catch(z.boolean(), false),
  spectators: z.catch(z.literal(SPECTATOR_RULES), 'delayed'),
  level: z.catch(z.literal(BOT_LEVELS), 'squire'),
  sound: z.catch(z.boolean(), true),
  speed: z.catch(z.literal(['normal', 'fast', 'off']), 'normal'),
  hotkeys: z.catch(z.boolean(), true),
});

type Preferences = Readonly<z.infer<typeof schema>>;

const saved = stored('localStorage', 'lairlands', z.object({ state: schema, version: z.literal(0) }));

/** What this browser chose last time, in any of its tabs. */
export const usePreferences = create<Preferences>(() => saved.read()?.state ?? schema.parse({}));

saved.onChange(() => usePreferences.setState(saved.read()?.state ?? {}));

export function prefer(change: Partial<Preferences>): void {
  // Read afresh, since a tab that was frozen has not heard what the others changed.
  usePreferences.setState({ ...saved.read()?.state, ...change });
  saved.write({ state: usePreferences.getState(), version: 0 });
}
