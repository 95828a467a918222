import { mayChangeGuess } from '@lairlands/protocol';
import type { Point } from '@lairlands/show';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { useSession, useShown } from '../session/useSession.ts';
import { Commentary } from './Commentary.tsx';
import { Crowd } from './Crowd.tsx';
import { Curve } from './Curve.tsx';
import styles from './Desk.module.css';
import { Odds } from './Odds.tsx';
import { RisingCheers, useRisingCheers } from './RisingCheers.tsx';
import { rivalsOf } from './rivalsOf.ts';
import { Story } from './Story.tsx';
import { Transport } from './Transport.tsx';
import { useShow, useShowFeed } from './useShow.ts';

/** The curve's caption stands at its left, on the side that it leaves free. */
function startsLow(curve: readonly Point[]): boolean {
  return curve.slice(0, Math.ceil(curve.length * 0.6)).reduce((sum, { chance }) => sum + chance - 0.5, 0) < 0;
}

/** Along the bottom of a show: who is ahead and why, the commentary, and the spectator's own controls. */
export function Desk({ live }: { live: boolean }): ReactNode {
  const { roundName } = useSession().mode;
  const view = useShown(({ viewerState }) => viewerState.view);
  const feed = useShowFeed();
  const refusal = useStore(feed.store, (fed) => fed.refusal);
  const cheers = useRisingCheers();
  const show = useShow(cheers.hear);
  const [open, setOpen] = useState<'commentary' | 'crowd'>();
  const drawer = (name: typeof open): { open: boolean; setOpen: (wanted: boolean) => void } => ({
    open: open === name,
    setOpen: (wanted) => setOpen(wanted ? name : undefined),
  });
  const rivals = rivalsOf(view);
  return (
    <>
      {show ? (
        <Odds show={show} view={view} rivals={rivals} />
      ) : (
        <p className={styles.absent} title={refusal}>
          <span>{refusal ?? 'Weighing the chances…'}</span>
        </p>
      )}
      {show && <Commentary show={show} view={view} rivals={rivals} {...drawer('commentary')} />}
      {show && (
        <div className={styles.history}>
          <Curve
            {...rivals}
            curve={show.curve}
            marks={show.marks}
            at={show.point}
            roundName={roundName}
            onPick={({ told }) => feed.goTo(told)}
          />
          <small data-high={startsLow(show.curve) || undefined}>Fitted on bot matches</small>
        </div>
      )}
      {live && <Transport />}
      {live && show && (
        <Crowd rivals={rivals} mayChange={mayChangeGuess(show)} onCheer={cheers.raise} {...drawer('crowd')} />
      )}
      <RisingCheers rising={cheers.rising} onGone={cheers.forget} />
      {live && show && <Story show={show} view={view} covered={open !== undefined} />}
    </>
  );
}
