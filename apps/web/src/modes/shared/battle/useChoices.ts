import type { MatchView, Mode, Modes, RefusalCode } from '@lairlands/core';
import { refuse } from '@lairlands/core';
import { type ComponentProps, useEffect, useMemo, useReducer } from 'react';
import { useSeated, useSession } from '../../../match/session/useSession.ts';
import { Chooser } from './Chooser.ts';
import { usePress } from './usePress.ts';

/** Why a choice cannot be made in a view, or `waiting` where the viewer has no choice at all. */
type WhyNot<M extends Mode, Choice> = (
  view: MatchView<M>,
  choice: Choice,
) => RefusalCode | 'waiting' | undefined;

export type ChoiceButton<Choice> = (choice: Choice) => ComponentProps<'button'>;

/** The props of each choice's button. They follow the match as it stands, which is ahead of the blows on screen. */
export function useChoices<M extends Mode, Choice>(
  whyNot: WhyNot<M, Choice>,
  orderOf: (choice: Choice) => Modes[M]['order'],
): ChoiceButton<Choice> {
  const session = useSession<M>();
  const { table, viewerState } = useSeated<M>();
  const chooser = useMemo(() => new Chooser(session), [session]);
  // Not `useSyncExternalStore`: the guide's table makes a new state each time it is asked.
  const [, lookAgain] = useReducer((count: number) => count + 1, 0);
  useEffect(() => table.listen(() => lookAgain()), [table]);
  const onPress = usePress();
  const present = table.state.view;
  return (choice) => {
    const now = whyNot(present, choice);
    // A card that went dark ahead of the blows would give them away.
    const shown = now && whyNot(viewerState.view, choice);
    const reason = shown === 'waiting' ? undefined : shown;
    return {
      disabled: reason !== undefined,
      // Not `disabled`, which would throw away the keyboard's focus after every turn.
      'aria-disabled': shown === 'waiting' || undefined,
      title: reason && refuse(reason).message,
      ...onPress((press) => now || chooser.choose(orderOf(choice), press)),
    };
  };
}
