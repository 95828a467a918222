import { history, unitsOf } from '@lairlands/core/conquest';
import { whyNotName } from '@lairlands/protocol';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { chronicleOf } from '../conquest/chronicleOf.ts';
import { forgetDuties } from '../conquest/useDuties.ts';
import { WarTable } from '../conquest/WarTable.tsx';
import { type AnyTable, openMatch, type Seated, useMatch } from '../match/matchStore.ts';
import { usePreferences } from '../preferences.ts';
import { GuidedTable } from './GuidedTable.ts';
import { currentLesson, LESSONS } from './lessons.ts';
import './guide.css';

export function GuidePage(): ReactNode {
  const { table, sight, sending, playing } = useMatch();
  useEffect(() => {
    const { heroName } = usePreferences.getState();
    const guided: AnyTable<'conquest'> = new GuidedTable(whyNotName(heroName) ? 'Hero' : heroName);
    forgetDuties(guided.sight.match);
    return openMatch(Promise.resolve({ ok: true, table: guided as AnyTable }));
  }, []);
  if (!(table instanceof GuidedTable) || !sight) return null;
  return <Guided table={table} sight={sight as Seated<'conquest'>['sight']} busy={sending || playing} />;
}

function Guided(seated: Seated<'conquest'>): ReactNode {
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
      <Link href="/computer" className="link">
        Skip the guide
      </Link>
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
