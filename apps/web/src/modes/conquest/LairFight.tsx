import { positionOf, whyNotChoose } from '@lairlands/core/battle';
import { type Fight, rulesOf, type Side } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Backdrop } from '../../art/Backdrop.tsx';
import { isWriting } from '../../browser/typing.ts';
import type { Seated } from '../../match/ModeUi.ts';
import { TableNotices } from '../../match/TableNotices.tsx';
import { KeyButton } from '../../ui/KeyButton.tsx';
import { useWorkerResult } from '../../worker/useWorkerResult.ts';
import arenaStyles from '../shared/battle/Arena.module.css';
import { BattleChoices } from '../shared/battle/BattleChoices.tsx';
import { BattleStage } from '../shared/battle/BattleStage.tsx';
import { chanceText } from '../shared/odds/chanceText.ts';
import styles from './LairFight.module.css';

interface Props extends Seated<'conquest'> {
  readonly side: Side;
  readonly fight: Fight;
}

/** The map that had the focus goes inert behind the fight. */
function takeFocus(section: HTMLElement | null): void {
  if (!isWriting()) section?.focus({ preventScroll: true });
}

export function LairFight({ side, fight: { battle, lair }, ...seated }: Props): ReactNode {
  const { table, viewerState, busy, send } = seated;
  const { rounds } = rulesOf(viewerState.view).fight;
  const roundsLeft = rounds - battle.round + 1;
  const odds = useWorkerResult(
    'oddsWithin',
    busy || viewerState.view.place ? undefined : [roundsLeft, positionOf(battle)],
  ).answer;
  return (
    <div className={styles.lair}>
      <Backdrop kind={battle.monster.kind} />
      <section
        className={clsx(styles.fight, arenaStyles.arena)}
        aria-label="Lair fight"
        tabIndex={-1}
        ref={takeFocus}
      >
        <h2 className="muted">
          The lair at {lair} · Fight round {battle.round} of {rounds}
        </h2>
        <BattleStage battle={battle} tint={side} />

        <div className={arenaStyles.arenaControls}>
          {viewerState.view.place ? (
            <BattleChoices
              hero={battle.hero}
              whyNot={(choice) => whyNotChoose(battle, choice)}
              leave={{ choice: 'flee', label: 'Withdraw' }}
              busy={busy}
              onChoose={(choice) => send(() => table.order({ type: 'battle', choice }))}
            />
          ) : (
            <p className="muted">
              The map waits until this fight ends.{' '}
              {odds && `Fighting on: ${chanceText(odds.slay)} to slay it, ${chanceText(odds.die)} to die.`}
            </p>
          )}
        </div>
        {viewerState.view.game?.canUndo && battle.round === 1 && (
          <KeyButton
            hotkey="Z"
            className="link row"
            onClick={() => send(() => table.order({ type: 'undo' }))}
          >
            Think better of it (undo)
          </KeyButton>
        )}
        {/* Below the choices, so that a notice does not push them from under a finger. */}
        <TableNotices {...seated} />
      </section>
    </div>
  );
}
