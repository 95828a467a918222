import type { MatchEvent, MatchView, Mode, Verdict } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import type { ComponentType } from 'react';
import type { Sound } from '../settings/sounds.ts';
import type { CommandQueue } from './session/CommandQueue.ts';
import type { MatchTable } from './session/MatchTable.ts';
import type { Framer } from './session/Playback.ts';

/** What lists and records say of a mode. Every page loads these, so they import no code. */
export interface ModeFacts {
  readonly seats: number;
  /** What the rounds of its standing are called. */
  readonly roundName: string;
  readonly scoreUnit: string;
  /** The backdrop of the screens around a match. */
  readonly place: 'warrens' | 'ogre' | 'duel' | 'home';
  /** The verdict that a record counts beside wins and losses. */
  readonly thirdVerdict: Verdict;
}

/** What a mode's screen is given. */
export interface Seated<M extends Mode = Mode> {
  readonly table: MatchTable<M>;
  /** What is on screen: behind the table while a battle plays out, ahead of it by orders on their way. */
  readonly viewerState: ViewerState<M>;
  /** A command is on its way, or its result is still playing out. */
  readonly busy: boolean;
  readonly send: CommandQueue['send'];
}

/** All that differs by mode in an open match. */
export interface ModeUi<M extends Mode = Mode> extends ModeFacts {
  readonly Screen: ComponentType<Seated<M>>;
  readonly framesOf: Framer<M>;
  soundOf(event: MatchEvent<M>): Sound | undefined;
  /** Its own settings by name, for those about to agree to a match. */
  termsOf(view: MatchView<M>): Readonly<Record<string, string>>;
  /** What a replay says of a moment after its round, where a round is long. */
  detailOf?(view: MatchView<M>): string | undefined;
  /** Marks moments on a replay's scrubber. `shareOf` says how far along it one lies, from 0 to 1. */
  readonly ReplayMarks?: ComponentType<{ shareOf: (moment: number) => number }>;
  /** Whether its spectators get a show. */
  hasShow?(view: MatchView<M>): boolean;
  /** Whether each side saw something else, so that a replay can be watched through its eyes. */
  hasFog(view: MatchView<M>): boolean;
}
