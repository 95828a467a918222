import type { Conquest } from '@lairlands/core/conquest';
import { whyNotName } from '@lairlands/protocol';
import { type MouseEvent, type ReactNode, useCallback, useEffect, useState } from 'react';
import { localRecords } from '../../api/matchRecords.ts';
import { browserStorage } from '../../browser/storage.ts';
import { browserHost } from '../../match/session/Host.ts';
import { MatchSession } from '../../match/session/MatchSession.ts';
import { type SessionReply, useOpenSession } from '../../match/session/useOpenSession.ts';
import { SessionContext, useSeated } from '../../match/session/useSession.ts';
import { CONQUEST_UI } from '../../modes/conquest/conquestUi.ts';
import { WarTable } from '../../modes/conquest/WarTable.tsx';
import type { Line } from '../../modes/shared/fight/handPrompt.ts';
import { useMatchSetup } from '../../settings/matchSetup.ts';
import { adviceOf } from './adviceOf.ts';
import type { Chapter, Lesson } from './Chapter.ts';
import { CHAPTERS } from './chapters.ts';
import { Graduation } from './Graduation.tsx';
import { GuideCard } from './GuideCard.tsx';
import { GuidedTable } from './GuidedTable.ts';
import styles from './GuidePage.module.css';
import { PUPILS_PICK } from './positions.ts';
import { type Progress, savedProgress } from './progress.ts';

const saved = savedProgress(browserStorage);

function startOf(chapter: number): Progress {
  const { heroName } = useMatchSetup.getState();
  return { heroName: whyNotName(heroName) ? PUPILS_PICK.name : heroName, chapter, orders: [], seen: [] };
}

function resumed(): Progress {
  const progress = saved.read();
  return progress && CHAPTERS[progress.chapter] ? progress : startOf(0);
}

export function GuidePage(): ReactNode {
  const [{ attempt, from }, setAttempt] = useState(() => ({ attempt: 0, from: resumed() }));
  const open = (chapter: number): void => setAttempt({ attempt: attempt + 1, from: startOf(chapter) });
  const chapter = CHAPTERS[from.chapter];
  return chapter && <Attempt key={attempt} chapter={chapter} from={from} open={open} />;
}

interface Props {
  readonly chapter: Chapter;
  readonly from: Progress;
  /** Goes to the start of a chapter. */
  readonly open: (chapter: number) => void;
}

function Attempt(props: Props): ReactNode {
  const { chapter, from } = props;
  const [table] = useState(() => new GuidedTable(chapter.position, from.heroName, from.orders));
  const opened = useOpenSession(
    useCallback(
      (): SessionReply => ({
        ok: true,
        session: new MatchSession(table, CONQUEST_UI, localRecords(), browserHost).ofAnyMode(),
      }),
      [table],
    ),
  );
  return (
    opened?.ok && (
      <SessionContext value={opened.session}>
        <Guided table={table} {...props} />
      </SessionContext>
    )
  );
}

function promptOf(lesson: Lesson | undefined, state: Conquest): Line | undefined {
  return lesson?.way && lesson.inForay && { kind: 'lesson', text: lesson.text(state), at: lesson.inForay };
}

function Guided({ table, chapter, from, open }: Props & { table: GuidedTable }): ReactNode {
  const seated = useSeated<'conquest'>();
  const [seen, setSeen] = useState(from.seen);
  const state = seated.viewerState.view.game;
  const advice = state && adviceOf(chapter, seated.viewerState, state, seen);
  const graduated = !advice && chapter === CHAPTERS.at(-1);

  useEffect(() => {
    if (graduated) return saved.remove();
    const save = (): void => void saved.write({ ...from, seen, orders: table.orders });
    save();
    return table.listen(save);
  }, [table, from, seen, graduated]);

  if (!state) return null;
  const see = (): void => advice && setSeen([...seen, advice.lesson.title]);
  const seeByControl = ({ target }: MouseEvent): void => {
    const pointedAt = target instanceof Element && target.closest(`[data-control="${advice?.control}"]`);
    if (pointedAt && !advice?.lesson.way) see();
  };
  const showMe = (): void => {
    for (const order of advice?.orders ?? []) void table.order(order);
  };
  // The dialog is wrapped, or it would be styled as one of the map's notes.
  const card = graduated ? (
    <div>
      <Graduation state={state} moral={chapter.moral} />
    </div>
  ) : (
    <GuideCard chapter={chapter} state={state} advice={advice} onSeen={see} onShow={showMe} open={open} />
  );
  return (
    <div className={styles.guided} data-points={advice?.control} onClickCapture={seeByControl}>
      <WarTable
        {...seated}
        state={state}
        guide={{
          card,
          tiles: advice?.tiles ?? [],
          prompt: promptOf(advice?.lesson, state),
          showsCourt: chapter.showsCourt,
        }}
      />
    </div>
  );
}
