import { type BotLevel, GAMES } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import type { FactionKind, MapSize, SPECTATOR_RULES } from '@lairlands/core/conquest';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

interface Preferences {
  readonly heroName: string;
  readonly hero: HeroKind;
  readonly faction: FactionKind;
  readonly classic: boolean;
  readonly privateHunt: boolean;
  readonly size: MapSize;
  readonly listed: boolean;
  readonly clock: number;
  readonly muted: boolean;
  readonly coach: boolean;
  readonly fog: boolean;
  readonly spectators: (typeof SPECTATOR_RULES)[number];
  readonly level: BotLevel;
  readonly sound: boolean;
  readonly speed: 'normal' | 'fast' | 'off';
  readonly hotkeys: boolean;
}

function anyHeroName(): string {
  // Not the heroes' own names, which the bots use.
  const names = ['Ashen', 'Briar', 'Cael', 'Ember', 'Isen', 'Lark', 'Quill', 'Rowan', 'Sorrel', 'Vale'];
  return names[Math.floor(Math.random() * names.length)] ?? 'Hero';
}

/** What this browser chose last time. */
export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      heroName: anyHeroName(),
      hero: 'warrior',
      faction: 'greeks',
      classic: false,
      privateHunt: false,
      size: 13,
      listed: true,
      clock: GAMES.conquest.clock.usual,
      muted: false,
      coach: false,
      fog: false,
      spectators: 'delayed',
      level: 'squire',
      sound: true,
      speed: 'normal',
      hotkeys: true,
    }),
    { name: 'lairlands' },
  ),
);

export function prefer(change: Partial<Preferences>): void {
  usePreferences.setState(change);
}
