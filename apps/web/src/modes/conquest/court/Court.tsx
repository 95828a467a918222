import { type Conquest, rulesOf, type Side, whyNot } from '@lairlands/core/conquest';
import { artsOf, decreeOf } from '@lairlands/core/conquest/arts';
import { clsx } from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { ArtsSheet } from '../arts/ArtsSheet.tsx';
import { DecreeSheet } from '../decree/DecreeSheet.tsx';
import { decreeStateOf } from '../decree/decreeState.ts';
import { AgeTracker } from '../glory/AgeTracker.tsx';
import { GlorySheet } from '../glory/GlorySheet.tsx';
import type { Command } from '../useCommand.ts';
import { useLagging } from '../useLagging.ts';
import styles from './Court.module.css';
import { CourtIcon } from './CourtIcon.tsx';
import { Tape } from './Tape.tsx';

type Open = 'glory' | 'arts' | 'decree' | undefined;

/** The affairs of a whole side: the age and its trials, the arts and the decree. Each opens a sheet. */
export function Court({ command, onShow }: { command: Command; onShow: boolean }): ReactNode {
  const { side, mayOrder } = command;
  const [open, setOpen] = useState<Open>();
  const state = useLagging(command.state);
  const present = useLagging(command.present);
  const buttons = useMemo(
    () => <Buttons state={state} present={present} reader={side} mayOrder={mayOrder} onOpen={setOpen} />,
    [state, present, side, mayOrder],
  );
  const close = (): void => setOpen(undefined);
  return (
    <section className={clsx(styles.court, onShow && styles.onShow)} aria-label="Court">
      {buttons}
      {onShow && <Tape className={styles.tape} state={present} />}
      {open === 'glory' && <GlorySheet state={command.present} reader={side} onClose={close} />}
      {open === 'arts' && <ArtsSheet command={command} onClose={close} />}
      {open === 'decree' && <DecreeSheet command={command} onClose={close} />}
    </section>
  );
}

interface Props {
  /** As planned, while the reader plans. */
  readonly state: Conquest;
  readonly present: Conquest;
  readonly reader: Side | undefined;
  readonly mayOrder: boolean;
  readonly onOpen: (sheet: Open) => void;
}

function Buttons({ state, present, reader, mayOrder, onOpen }: Props): ReactNode {
  const { arts, decrees } = rulesOf(state);
  const affordable = mayOrder
    ? artsOf(state).filter((art) => !whyNot(state, { type: 'learn', art })).length
    : 0;
  const decree = reader && decreeStateOf(state, reader);
  const opener = (sheet: Open) =>
    ({ 'aria-haspopup': 'dialog', 'data-control': sheet, onClick: () => onOpen(sheet) }) as const;
  return (
    <>
      <KeyButton hotkey="G" className={clsx(styles.ages, 'panel glass')} {...opener('glory')}>
        <span className="unseen">Glory: </span>
        <AgeTracker state={present} reader={reader} />
      </KeyButton>
      {arts && (
        <KeyButton
          hotkey="R"
          data-controls
          className={clsx(styles.affair, 'panel glass', affordable > 0 && styles.lit)}
          {...opener('arts')}
        >
          <CourtIcon name="arts" />
          <span>
            <b>Arts</b>{' '}
            {reader && (
              <small>
                {affordable > 0 ? `${affordable} on offer` : `${state.sides[reader].arts?.length ?? 0} known`}
              </small>
            )}
          </span>
        </KeyButton>
      )}
      {decrees && (
        <KeyButton
          hotkey="D"
          data-controls
          className={clsx(
            styles.affair,
            'panel glass',
            mayOrder && decree === 'Ready' && styles.ready,
            decree === 'In force' && styles.inForce,
            mayOrder && decree === 'Last chance' && styles.urgent,
          )}
          {...opener('decree')}
        >
          <CourtIcon name={state.sides[reader ?? state.active].faction} />
          <span>
            {reader && <span className="unseen">Decree: </span>}
            <b>{reader ? decreeOf(state, reader)?.title : 'Decrees'}</b> {decree && <small>{decree}</small>}
          </span>
        </KeyButton>
      )}
    </>
  );
}
