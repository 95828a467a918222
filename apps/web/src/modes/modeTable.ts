import type { Mode } from '@lairlands/core';
import type { Tally } from '@lairlands/protocol';
import type { ComponentType } from 'react';
import type { ModeFacts, ModeUi } from '../match/ModeUi.ts';
import { lazyComponent } from '../ui/lazyComponent.tsx';
import { CONQUEST_FACTS } from './conquest/facts.ts';
import { DELVE_FACTS } from './delve/facts.ts';
import { DUEL_FACTS } from './duel/facts.ts';
import { HUNT_FACTS } from './hunt/facts.ts';

interface ModeEntry<M extends Mode> extends ModeFacts {
  /** Fetches its screen, and all else that an open match needs. */
  readonly load: () => Promise<ModeUi<M>>;
  /** Its section of the rules page. */
  readonly Rules: ComponentType;
  /** Offers its lesson to a newcomer who is about to meet a stranger. */
  readonly LessonOffer?: ComponentType;
  /** What a guest's record shows of it beyond the totals. */
  readonly RecordDetail?: ComponentType<{ tallies: readonly Tally[] }>;
}

/** The one place that names every mode, in the order of the rules page. */
export const MODE_TABLE: { readonly [M in Mode]: ModeEntry<M> } = {
  delve: {
    ...DELVE_FACTS,
    load: async () => (await import('./delve/delveUi.ts')).DELVE_UI,
    Rules: lazyComponent(async () => (await import('./delve/DelveRules.tsx')).DelveRules),
    RecordDetail: lazyComponent(async () => (await import('./delve/book/DelveRecord.tsx')).DelveRecord),
  },
  hunt: {
    ...HUNT_FACTS,
    load: async () => (await import('./hunt/huntUi.ts')).HUNT_UI,
    Rules: lazyComponent(async () => (await import('./hunt/HuntRules.tsx')).HuntRules),
    RecordDetail: lazyComponent(async () => (await import('./hunt/HuntRecord.tsx')).HuntRecord),
  },
  duel: {
    ...DUEL_FACTS,
    load: async () => (await import('./duel/duelUi.ts')).DUEL_UI,
    Rules: lazyComponent(async () => (await import('./duel/DuelRules.tsx')).DuelRules),
    LessonOffer: lazyComponent(async () => (await import('./duel/lesson/LessonOffer.tsx')).LessonOffer),
  },
  conquest: {
    ...CONQUEST_FACTS,
    load: async () => (await import('./conquest/conquestUi.ts')).CONQUEST_UI,
    Rules: lazyComponent(async () => (await import('./conquest/ConquestRules.tsx')).ConquestRules),
  },
};

/** A tab that stayed open through an upgrade can be told of a mode that it lacks. */
export function hasKnownMode({ mode }: { readonly mode: string }): boolean {
  return Object.hasOwn(MODE_TABLE, mode);
}
