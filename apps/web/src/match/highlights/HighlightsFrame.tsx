import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { lazyComponent } from '../../ui/lazyComponent.tsx';
import { useSession } from '../session/useSession.ts';
import styles from './Highlights.module.css';
import { useHighlights } from './useHighlights.ts';

const Highlights = lazyComponent(async () => (await import('./Highlights.tsx')).Highlights);

/** The bar and its way out, which are there before the commentary's code has come. */
export function HighlightsFrame(): ReactNode {
  const { player } = useSession();
  const [, setOpen] = useHighlights();
  const close = (): void => {
    setOpen(false);
    player.returnToPresent();
  };
  return (
    <section
      className={styles.highlights}
      aria-label="Highlights"
      data-replay-bar
      onKeyDown={({ key }) => key === 'Escape' && !document.querySelector(':modal') && close()}
    >
      <Highlights />
      <button
        type="button"
        className={clsx('button', styles.close)}
        aria-label="Close the highlights"
        onClick={close}
      >
        ×
      </button>
    </section>
  );
}
