import type { Conquest, ConquestEvent, Order, Staging } from '@lairlands/core/conquest';
import type { Line } from '../../modes/shared/fight/handPrompt.ts';

/** The `data-control` of what a lesson points at, off the map. */
export type Control = 'arts' | 'glory' | 'decree' | 'endTurn';

interface Told {
  readonly title: string;
  readonly text: (state: Conquest) => string;
  readonly control?: Control;
}

/** It is learned by giving orders. */
export interface Task extends Told {
  /** Orders that would bring it nearer in this turn, or none. They say where to point, and whether it can be done. */
  readonly way: (state: Conquest) => readonly Order[];
  /** For one that is done in a foray: what it points at there. */
  readonly inForay?: Line['at'];
  readonly isDone: (event: ConquestEvent, state: Conquest) => boolean;
}

/** It is learned by looking, so the pupil says when it is done. */
interface Sight extends Told {
  readonly way?: undefined;
}

export type Lesson = Task | Sight;

/** A few lessons in one position. */
export interface Chapter {
  readonly title: string;
  readonly teaches: string;
  readonly picture: string;
  readonly position: Staging;
  /** The ages, arts and decree are kept off the screen until a chapter needs them. */
  readonly showsCourt: boolean;
  readonly lessons: readonly Lesson[];
  /** What to take away, told when the last lesson is done. */
  readonly moral: string;
}
