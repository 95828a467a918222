import type { MatchView } from '@lairlands/core';
import { type Remark, wordRemark } from '@lairlands/show';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../session/useSession.ts';
import styles from './Commentary.module.css';
import { Curve } from './Curve.tsx';
import { Drawer, type DrawerControl } from './Drawer.tsx';
import { ReasonLine, reasonsOf } from './Odds.tsx';
import type { OnScreen } from './onScreen.ts';
import { type Rivals, tintOf } from './rivalsOf.ts';
import { ShowIcon } from './ShowIcon.tsx';
import { useShowFeed } from './useShow.ts';
import { useLingering, useSpoken } from './useSpoken.ts';

interface Props extends DrawerControl {
  readonly show: OnScreen;
  readonly view: MatchView;
  readonly rivals: Rivals;
}

function tintOfRemark(remark: Remark | undefined, rivals: Rivals): string | undefined {
  return remark?.seat === undefined ? undefined : tintOf(remark.seat, rivals);
}

function openingOf({ names, rival }: Rivals): string {
  return rival === 'monster' ? `${names[0]} goes down into the dungeon.` : `${names[0]} meets ${names[1]}.`;
}

/** The lower third. It opens into all that has been said. */
export function Commentary(props: Props): ReactNode {
  const { show, view, rivals, open, setOpen } = props;
  const { mode, player } = useSession();
  const moving = useStore(player.store, ({ at, running }) => at === undefined || running);
  const spoken = useSpoken(show.remarks, moving && !view.outcome);
  const remark = view.outcome ? show.remarks.at(-1) : spoken;
  const words = remark ? wordRemark(remark, view) : openingOf(rivals);
  const lingering = useLingering(remark);
  const now = show.curve[show.point];
  // A line of an earlier turn may no longer be true, so it says when it was.
  const past = remark && now && !view.outcome && remark.told < now.told && lingering;
  return (
    <>
      <button
        type="button"
        className={clsx(styles.lowerThird, tintOfRemark(remark, rivals))}
        title={words}
        aria-expanded={open}
        data-weight={past ? undefined : remark?.weight}
        onClick={() => setOpen(!open)}
      >
        <ShowIcon name="commentary" />
        <span className="unseen">Commentary: </span>
        <span key={words} className={styles.words}>
          {past && (
            <span className="muted">
              {remark.round < now.round ? `${mode.roundName} ${remark.round}` : 'Earlier'} ·{' '}
            </span>
          )}
          {words}
        </span>
        <i className={styles.more} data-controls />
      </button>
      {open && <Earlier {...props} />}
      <p className="unseen" aria-live="polite">
        {remark && remark.weight > 1 && words}
      </p>
    </>
  );
}

function Earlier({ show, view, rivals, setOpen }: Props): ReactNode {
  const { roundName } = useSession().mode;
  const feed = useShowFeed();
  const goTo = ({ told }: Remark): void => {
    setOpen(false);
    feed.goTo(told);
  };
  return (
    <Drawer title="Commentary" className={styles.earlier} onClose={() => setOpen(false)}>
      <Curve
        {...rivals}
        curve={show.curve}
        marks={show.marks}
        at={show.point}
        roundName={roundName}
        onPick={({ told }) => feed.goTo(told)}
      />
      <p className={clsx('muted', styles.method)}>
        The win chance is fitted on matches between bots. It weighs the position, not the players.
      </p>
      <ul aria-label="Every reason">
        {show.outlook &&
          reasonsOf(show.outlook).map((reason, rank) => (
            <ReasonLine key={rank} reason={reason} show={show} view={view} rivals={rivals} />
          ))}
      </ul>
      <ol className={styles.remarks} aria-label="Earlier lines">
        {show.remarks
          .map((remark, index) => (
            <li key={index} className={tintOfRemark(remark, rivals)} data-weight={remark.weight}>
              <button type="button" onClick={() => goTo(remark)}>
                <small className="muted">
                  {roundName} {remark.round}
                </small>{' '}
                <span>{wordRemark(remark, view)}</span>
              </button>
            </li>
          ))
          .reverse()}
      </ol>
    </Drawer>
  );
}
