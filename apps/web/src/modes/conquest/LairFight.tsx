import { type BattleChoice, positionOf, whyNotChoose } from '@lairlands/core/battle';
import { type Fight, rulesOf, type Side } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Line } from '../../match/Chronicle.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { TableNotices } from '../../match/TableNotices.tsx';
import { chanceText } from '../../ui/chanceText.ts';
import { KeyButton } from '../../ui/KeyButton.tsx';
import { useWorkerResult } from '../../worker/useWorkerResult.ts';
import { BattleChoices, LeaveButton } from '../shared/battle/BattleChoices.tsx';
import { BattleStage } from '../shared/battle/BattleStage.tsx';
import { Deck, TurnsLeft } from '../shared/battle/Deck.tsx';
import { useChoices } from '../shared/battle/useChoices.ts';
import styles from './LairFight.module.css';
import { LairLayer } from './LairLayer.tsx';

interface Props extends Seated<'conquest'> {
  readonly side: Side;
  readonly fight: Fight;
  /** The chronicle's, with a place for every event and none for a sighting. */
  readonly lines: readonly (Line | undefined)[];
}

/** A lair fight of the first edition. */
export function LairFight({ side, fight: { battle, lair }, lines, ...seated }: Props): ReactNode {
  const { table, viewerState, busy, send } = seated;
  const { place, game } = viewerState.view;
  const { rounds } = rulesOf(viewerState.view).fight;
  const roundsLeft = rounds - battle.round + 1;
  const { answer: odds, stale } = useWorkerResult(
    'oddsWithin',
    busy || place || battle.result ? undefined : [roundsLeft, positionOf(battle)],
  );
  const button = useChoices<'conquest', BattleChoice>(
    (view, choice) => {
      const fought = view.place && view.game?.fight?.battle;
      return fought && !fought.result ? whyNotChoose(fought, choice) : 'waiting';
    },
    (choice) => ({ type: 'battle', choice }),
  );
  const tray = (
    <>
      <h2 className={styles.round}>
        <span className="unseen">The lair at {lair} · </span>Fight round {battle.round} of {rounds}
      </h2>
      <TurnsLeft battle={battle} ofRound />
    </>
  );
  // Nothing can be undone once the dice have rolled, and nobody can withdraw before that.
  const wayOut =
    game?.canUndo && battle.round === 1 && battle.turnsTaken === 0 ? (
      <KeyButton hotkey="Z" className="button" onClick={() => send(() => table.order({ type: 'undo' }))}>
        Think better of it
      </KeyButton>
    ) : (
      <LeaveButton label="Withdraw" button={button} />
    );
  return (
    <LairLayer>
      <div className={styles.fight}>
        <BattleStage battle={battle} tint={side} lines={lines} notices={<TableNotices {...seated} />}>
          {place ? (
            <Deck tray={tray} aside={wayOut}>
              <BattleChoices hero={battle.hero} button={button} />
            </Deck>
          ) : (
            <Deck tray={tray}>
              <p className={clsx(styles.watching, 'panel glass')}>
                The map waits until this fight ends.{' '}
                <span className={styles.odds} data-stale={stale || undefined}>
                  {odds &&
                    `Fighting on: ${chanceText(odds.slay)} to slay it, ${chanceText(odds.die)} to die.`}
                </span>
              </p>
            </Deck>
          )}
        </BattleStage>
      </div>
    </LairLayer>
  );
}
