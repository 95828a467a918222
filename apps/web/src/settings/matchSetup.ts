import { BOT_LEVELS, gameOf } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import { ALL_FACTIONS, MAP_SIZES, SPECTATOR_RULES } from '@lairlands/core/conquest';
import { newest } from './newest.ts';
import { anyText, flag, oneOf, settingsStore } from './settingsStore.ts';

const { clock } = gameOf(newest('conquest'));
const { clock: duelClock } = gameOf(newest('duel'));
const { depths, usualDepth } = gameOf(newest('delve')).rules;

function anyHeroName(): string {
  // Not the heroes' own names, which the bots use.
  const names = ['Ashen', 'Briar', 'Cael', 'Ember', 'Isen', 'Lark', 'Quill', 'Rowan', 'Sorrel', 'Vale'];
  return names[Math.floor(Math.random() * names.length)] ?? 'Hero';
}

/** The last choices for a new match. They need the engine, so they are apart from the preferences that every page loads. */
export const [useMatchSetup, setUp] = settingsStore(
  {
    heroName: anyText(anyHeroName()),
    hero: oneOf(HERO_KINDS, 'warrior'),
    faction: oneOf(ALL_FACTIONS, 'greeks'),
    classic: flag(false),
    privateHunt: flag(false),
    depth: oneOf(
      depths.map((_, index) => index + 1),
      usualDepth,
    ),
    privateDelve: flag(false),
    size: oneOf(MAP_SIZES, 13),
    listed: flag(true),
    rated: flag(false),
    clock: oneOf(clock.choices, clock.usual),
    duelClock: oneOf(duelClock.choices, duelClock.usual),
    fog: flag(false),
    spectators: oneOf(SPECTATOR_RULES, 'delayed'),
    level: oneOf(BOT_LEVELS, 'squire'),
  },
  { perTab: true },
);
