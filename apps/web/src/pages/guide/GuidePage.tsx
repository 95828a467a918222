import { history } from '@lairlands/core/conquest/chronicle';
import { unitsOf } from '@lairlands/core/conquest/units';
import { whyNotName } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { localRecords } from '../../api/matchRecords.ts';
import { browserHost } from '../../match/session/Host.ts';
import { MatchSession } from '../../match/session/MatchSession.ts';
import type { SessionReply } from '../../match/session/useOpenSession.ts';
import { useOpenSession } from '../../match/session/useOpenSession.ts';
import { SessionContext, useSeated } from '../../match/session/useSession.ts';
import { chronicleOf } from '../../modes/conquest/chronicleOf.ts';
import { CONQUEST_UI } from '../../modes/conquest/conquestUi.ts';
import { savedRoster } from '../../modes/conquest/session/savedRoster.ts';
import { WarTable } from '../../modes/conquest/WarTable.tsx';
import { useMatchSetup } from '../../settings/matchSetup.ts';
import { ConfirmButton } from '../../ui/Confirm.tsx';
import { GuidedTable } from './GuidedTable.ts';
import styles from './GuidePage.module.css';
import { currentLesson, LESSONS } from './lessons.ts';
import { savedProgress } from './progress.ts';

function openGuide(): SessionReply {
  const { heroName } = useMatchSetup.getState();
  const progress = savedProgress.read();
  const table = new GuidedTable(
    progress ?? { heroName: whyNotName(heroName) ? 'Hero' : heroName, orders: [] },
  );
  if (!progress) savedRoster(browserHost.storage.tab, table.state.match).write({});
  return { ok: true, session: new MatchSession(table, CONQUEST_UI, localRecords(), browserHost).ofAnyMode() };
}

export function GuidePage(): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const startOver = (): void => {
    savedProgress.remove();
    setAttempt(attempt + 1);
  };
  return <Attempt key={attempt} startOver={startOver} />;
}

interface Props {
  readonly startOver: () => void;
}

function Attempt({ startOver }: Props): ReactNode {
  const opened = useOpenSession(openGuide);
  return (
    opened?.ok && (
      <SessionContext value={opened.session}>
        <Guided startOver={startOver} />
      </SessionContext>
    )
  );
}

function Guided({ startOver }: Props): ReactNode {
  const seated = useSeated<'conquest'>();
  const { view, chronicle } = seated.viewerState;
  const state = view.game;
  if (!state) return null;
  const lesson = view.outcome
    ? undefined
    : currentLesson(
        state,
        history(chronicleOf(chronicle)).map(({ event }) => event),
      );
  const doers = unitsOf(state, 'blue').filter(({ kind }) => kind === lesson?.by);
  const ready = doers.find(({ orders }) => orders !== 'done');

  const card = lesson && (
    <section className={clsx(styles.guide, 'panel glass')} aria-label="Guide">
      <div aria-live="polite">
        <h2>
          {lesson.title}{' '}
          <small className="muted">{`${LESSONS.indexOf(lesson) + 1} of ${LESSONS.length}`}</small>
        </h2>
        <div className={styles.lessonSteps}>
          {LESSONS.map(({ title }, index) => (
            <i key={title} className={index <= LESSONS.indexOf(lesson) ? styles.reached : undefined} />
          ))}
        </div>
        <p>{lesson.text(state)}</p>
        {doers.length > 0 && !ready && <b>That unit is done for this turn. End your turn first.</b>}
      </div>
      <div className="row">
        <Link href="/computer" className="link">
          Skip the guide
        </Link>
        <ConfirmButton
          label="Start over"
          question="Start the guide again?"
          className="link"
          onConfirm={startOver}
        />
      </div>
    </section>
  );
  return (
    <WarTable
      {...seated}
      state={state}
      guide={{ card, tiles: [...(ready ? [ready.at] : []), ...(lesson?.tiles?.(state) ?? [])] }}
    />
  );
}
