import type { Conquest, Side } from '@lairlands/core/conquest';
import { createElement, type ReactNode, useState } from 'react';
import type { Seated } from '../../../match/ModeUi.ts';
import { lazyComponent } from '../../../ui/lazyComponent.tsx';
import type { Line } from '../../shared/fight/handPrompt.ts';
import { ForayNote } from './ForayNote.tsx';

const ForayScreen = lazyComponent(async () => (await import('./ForayScreen.tsx')).ForayScreen);

/** Whoever fights a foray gets its `screen`. Anyone else keeps the map, with a `note` that opens the screen. */
export function useForay(
  seated: Seated<'conquest'>,
  state: Conquest,
  side: Side | undefined,
  lesson?: Line,
): { screen?: ReactNode; note?: ReactNode } {
  const [watched, setWatched] = useState<string>();
  const { foray, round, active } = state;
  if (!foray || seated.viewerState.view.outcome) return {};
  const [turn, own] = [`${round} ${active}`, side === active];
  if (!own && watched !== turn)
    return { note: createElement(ForayNote, { state, foray, onWatch: () => setWatched(turn) }) };
  const onBack = own ? undefined : (): void => setWatched(undefined);
  return { screen: createElement(ForayScreen, { seated, state, foray, onBack, lesson }) };
}
