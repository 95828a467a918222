import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Picture } from '../../art/Picture.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Chapter } from './Chapter.ts';
import styles from './Contents.module.css';
import { CHAPTERS } from './chapters.ts';

interface Props {
  readonly present: Chapter;
  readonly open: (chapter: number) => void;
  readonly onClose: () => void;
}

/** The guide's chapters, each of which can be begun at any time. */
export function Contents({ present, open, onClose }: Props): ReactNode {
  return (
    <Dialog label="Chapters" onClose={onClose}>
      <h2>Chapters</h2>
      <ol className={styles.contents}>
        {CHAPTERS.map((chapter, index) => (
          <li key={chapter.title}>
            <button
              type="button"
              className={clsx(styles.chapterLink, 'card panel')}
              aria-current={chapter === present ? 'step' : undefined}
              onClick={() => open(index)}
            >
              <Picture name={chapter.picture} />
              <b className="display">{chapter.title}</b>{' '}
              <small className="muted">{chapter === present ? 'Start it again' : chapter.teaches}</small>
            </button>
          </li>
        ))}
      </ol>
      <button type="button" className="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
