import type { Conquest } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Advice, Snag } from './adviceOf.ts';
import type { Chapter } from './Chapter.ts';
import { Contents } from './Contents.tsx';
import { CHAPTERS } from './chapters.ts';
import styles from './GuideCard.module.css';

const SNAGS: Record<Snag, string> = {
  inFight: 'Finish this fight first.',
  nextTurn: 'That must wait: end your turn first.',
  lost: 'That can no longer be done from here.',
};

interface Props {
  readonly chapter: Chapter;
  readonly state: Conquest;
  /** Undefined once the chapter is done. */
  readonly advice: Advice | undefined;
  readonly onSeen: () => void;
  readonly onShow: () => void;
  readonly open: (chapter: number) => void;
}

export function GuideCard({ chapter, state, advice, onSeen, onShow, open }: Props): ReactNode {
  const [browsing, setBrowsing] = useState(false);
  const { lessons } = chapter;
  const index = CHAPTERS.indexOf(chapter);
  const step = advice ? lessons.indexOf(advice.lesson) : lessons.length;
  const onward = (): readonly [label: string, act: () => void, main?: boolean] => {
    if (!advice) return [`Next: ${CHAPTERS[index + 1]?.title}`, () => open(index + 1), true];
    if (advice.snag === 'lost') return ['Try the chapter again', () => open(index), true];
    return advice.lesson.way ? ['Show me', onShow] : ['Got it', onSeen, !advice.control];
  };
  const [label, act, main] = onward();

  return (
    <section
      className={clsx(styles.guideCard, 'panel glass')}
      aria-label="Guide"
      data-done={!advice || undefined}
    >
      <div aria-live="polite">
        <h2>
          {advice?.lesson.title ?? 'Well done'}{' '}
          <small className="muted">{`Chapter ${index + 1} of ${CHAPTERS.length}`}</small>
        </h2>
        <div className={styles.lessonSteps}>
          {lessons.map(({ title }, at) => (
            <i key={title} data-step={at < step ? 'done' : at === step ? 'present' : undefined} />
          ))}
        </div>
        {advice?.snag !== 'lost' && <p>{advice?.lesson.text(state) ?? chapter.moral}</p>}
        {advice?.snag && <b>{SNAGS[advice.snag]}</b>}
      </div>
      <div className={styles.guideActions}>
        <button type="button" className={main ? 'button main' : 'link'} onClick={act}>
          {label}
        </button>
        {advice && (
          <>
            <button type="button" className="link" onClick={() => setBrowsing(true)}>
              Chapters
            </button>
            <Link href="/computer" className="link">
              Skip the guide
            </Link>
          </>
        )}
      </div>
      {browsing && <Contents present={chapter} open={open} onClose={() => setBrowsing(false)} />}
    </section>
  );
}
