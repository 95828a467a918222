import { floorOf, heroOf, pathOf, type Run } from '@lairlands/core/delve';
import type { ViewerState } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { MatchStatus } from '../../../match/MatchStatus.tsx';
import { MatchTools } from '../../../match/MatchTools.tsx';
import type { Confirmable } from '../../../ui/Confirm.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { publishBarEnd } from '../../../ui/publishBarEnd.ts';
import { DungeonIcon } from '../DungeonIcon.tsx';
import { MapDialog } from '../map/MapDialog.tsx';
import type { Give } from '../StageProps.ts';
import styles from './DelveBar.module.css';
import { KitDialog } from './KitDialog.tsx';
import { RelicCount, RelicRow } from './RelicRow.tsx';
import { RunChronicle } from './RunChronicle.ts';
import { Track } from './Track.tsx';

interface Props {
  readonly viewerState: ViewerState<'delve'>;
  readonly run: Run;
  readonly give: Give | undefined;
}

/** It floats over the top of every stage of a run, and opens the hero's kit and the floor's map. */
export function DelveBar({ viewerState, run, give }: Props): ReactNode {
  const [open, setOpen] = useState<'kit' | 'map'>();
  const close = (): void => setOpen(undefined);
  const { view, viewer, chronicle } = viewerState;
  const own = viewer !== 'spectator';
  // A narrator needs only what stays the same all run.
  const teller = useMemo(() => new RunChronicle(run, own), [own]);
  const lines = useMemo(() => teller.linesOf(chronicle), [teller, chronicle]);
  const over = view.outcome !== undefined;
  // Each stage starts at its top.
  useLayoutEffect(() => void scrollTo(0, 0), [run.stage.type, over]);

  const hero = heroOf(run);
  const fighting = run.stage.type === 'fight' && !over;
  const giveUp: Confirmable | undefined = give && {
    label: 'Give up',
    question: view.options.daily ? 'Give up today’s run? It is the one that counts.' : 'Give up this run?',
    onConfirm: () => give({ type: 'giveUp' }),
  };
  return (
    <>
      {' '}
      <header ref={publishBarEnd} className={styles.delveBar}>
        <div className={clsx(styles.belongings, 'panel glass')}>
          <KeyButton
            hotkey="I"
            className={styles.opener}
            title="Kit (I)"
            aria-haspopup="dialog"
            onClick={() => setOpen('kit')}
          >
            <span className="unseen">Kit: </span>
            <Portrait kind={hero.kind} tint="blue" />
            <span className={clsx(styles.heroName, 'display')}>{hero.name}</span>
            <span className={styles.means}>
              {!fighting && (
                <span key={`hp ${hero.hp}`} className={styles.health}>
                  <DungeonIcon name="hp" /> {hero.hp}
                  <small>/{hero.maxHP}</small> <span className="unseen">HP,</span>
                </span>
              )}
              <span key={run.gold} className={styles.gold}>
                <Icon name="gold" /> {run.gold} <span className="unseen">gold</span>
              </span>
            </span>
            <RelicCount relics={hero.kit.relics} />
          </KeyButton>
          <RelicRow run={run} relics={hero.kit.relics} />
        </div>
        <MatchStatus viewerState={viewerState} className={styles.whereabouts}>
          <h1 className={styles.floorTitle}>{floorOf(run).title}</h1>
          <KeyButton
            hotkey="M"
            className={styles.opener}
            title="Map (M)"
            aria-haspopup="dialog"
            onClick={() => setOpen('map')}
          >
            <span className="unseen">Map: rooms entered, </span>
            <Track run={run} />
            <span className={styles.roomCount}>
              <DungeonIcon name="map" /> {pathOf(run).length}/{run.map.length}
            </span>
          </KeyButton>
          {view.options.daily && <Mark name="daily" label="The daily Delve" />}
          {run.hinted && <Mark name="hinted" label="Hinted" />}
        </MatchStatus>
        <MatchTools lines={lines} endings={giveUp && [giveUp]} />
      </header>
      {open === 'kit' && <KitDialog run={run} daily={view.options.daily?.day} onClose={close} />}
      {open === 'map' && <MapDialog run={run} onClose={close} />}
    </>
  );
}

function Mark({ name, label }: { name: 'daily' | 'hinted'; label: string }): ReactNode {
  return (
    <span className={styles.mark} role="img" aria-label={label} title={label}>
      <DungeonIcon name={name} />
    </span>
  );
}
