import { poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { type ReactNode, useCallback, useState } from 'react';
import { useSearchParams } from 'wouter';
import { localRecords } from '../../../api/matchRecords.ts';
import { browserHost } from '../../../match/session/Host.ts';
import { MatchSession } from '../../../match/session/MatchSession.ts';
import { type SessionReply, useOpenSession } from '../../../match/session/useOpenSession.ts';
import { SessionContext, useSeated } from '../../../match/session/useSession.ts';
import { newest } from '../../../settings/newest.ts';
import { DuelScreen } from '../DuelScreen.tsx';
import { DUEL_UI } from '../duelUi.ts';
import { type Drill, drillsOf } from './drills.ts';
import { LessonCard, type Progress } from './LessonCard.tsx';
import { LessonTable } from './LessonTable.ts';

const RULES = poolDuelRulesOf(newest('duel'));
const DRILLS = drillsOf(RULES);

/** The address names the drill, so that a reload keeps the place. */
export function LessonPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const [attempt, setAttempt] = useState(0);
  const asked = Number(search.get('step'));
  const step = DRILLS[asked - 1] ? asked : 1;
  const drill = DRILLS[step - 1];
  const progress = {
    step,
    steps: DRILLS.length,
    onNext: () => setSearch({ step: String(step + 1) }, { replace: true }),
    onRetry: () => setAttempt(attempt + 1),
  };
  return drill && <Attempt key={`${step} ${attempt}`} drill={drill} progress={progress} />;
}

interface Props {
  readonly drill: Drill;
  readonly progress: Progress;
}

function Attempt({ drill, progress }: Props): ReactNode {
  const [table] = useState(() => new LessonTable(RULES, drill));
  const opened = useOpenSession(
    useCallback(
      (): SessionReply => ({
        ok: true,
        session: new MatchSession(table, DUEL_UI, localRecords(), browserHost).ofAnyMode(),
      }),
      [table],
    ),
  );
  return (
    opened?.ok && (
      <SessionContext value={opened.session}>
        <Coached table={table} drill={drill} progress={progress} />
      </SessionContext>
    )
  );
}

function Coached({ table, drill, progress }: Props & { table: LessonTable }): ReactNode {
  const seated = useSeated<'duel'>();
  const advice = table.adviceAt(seated.viewerState.view.game ?? drill.start);
  const says = <LessonCard title={drill.title} advice={advice} progress={progress} />;
  return <DuelScreen {...seated} coach={seated.busy ? { says } : { ...advice, says }} />;
}
