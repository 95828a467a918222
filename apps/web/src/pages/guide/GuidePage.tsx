import { history, unitsOf } from '@lairlands/core/conquest';
import { whyNotName } from '@lairlands/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { type AnyTable, openMatch, type Seated, useMatch } from '../../match/session/Playback.ts';
import { chronicleOf } from '../../modes/conquest/chronicleOf.ts';
import { forgetDuties } from '../../modes/conquest/useDuties.ts';
import { WarTable } from '../../modes/conquest/WarTable.tsx';
import { usePreferences } from '../../settings/preferences.ts';
import { ConfirmButton } from '../../ui/Dialog.tsx';
import { GuidedTable } from './GuidedTable.ts';
import { currentLesson, LESSONS } from './lessons.ts';
import { savedProgress } from './progress.ts';
import './guide.css';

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
  const { table, sight, sending, playing } = useMatch();
  useEffect(() => {
    const { heroName } = usePreferences.getState();
    const progress = savedProgress.read();
    const guided: AnyTable<'conquest'> = new GuidedTable(
      progress ?? { heroName: whyNotName(heroName) ? 'Hero' : heroName, orders: [] },
    );
    if (!progress) forgetDuties(guided.sight.match);
    return openMatch(Promise.resolve({ ok: true, table: guided as AnyTable }));
  }, []);
  if (!(table instanceof GuidedTable) || !sight) return null;
  return (
    <Guided
      table={table}
      sight={sight as Seated<'conquest'>['sight']}
      busy={sending || playing}
      startOver={startOver}
    />
  );
}

function Guided({ startOver, ...seated }: Seated<'conquest'> & Props): ReactNode {
  const { view, chronicle } = seated.sight;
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
    <section className="guide panel" aria-label="Guide">
      <div aria-live="polite">
        <h2>
          {lesson.title}{' '}
          <small className="muted">{`${LESSONS.indexOf(lesson) + 1} of ${LESSONS.length}`}</small>
        </h2>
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
