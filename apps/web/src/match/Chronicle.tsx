import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useFollowing } from '../ui/useFollowing.ts';
import styles from './Chronicle.module.css';

export type Tone = 'heading' | 'major' | 'plain' | 'minor';

export interface Line {
  readonly text: string;
  readonly tone: Tone;
  /** Of a blow or a healing, as `text` writes it. */
  readonly amount?: string;
}

/** `lines` has a place for every event, so that a line keeps its key; untold events leave a gap. */
export function Chronicle({
  lines,
  className,
}: {
  lines: readonly (Line | undefined)[];
  className?: string;
}): ReactNode {
  const { scroller } = useFollowing();
  const told = lines.flatMap((line, serial) => (line ? [{ ...line, serial }] : []));
  return (
    <section className={clsx(styles.chronicle, 'panel', className)}>
      <h2 className="label">Chronicle</h2>
      <div
        {...scroller}
        role="log"
        aria-label="Chronicle"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
      >
        {told.map(({ serial, text, tone, amount }) => (
          <p key={serial} data-tone={tone}>
            <Emphasised text={text} amount={amount} />
          </p>
        ))}
      </div>
    </section>
  );
}

/** The amount comes after every name, so a name that holds the same figure is left alone. */
function Emphasised({ text, amount }: Omit<Line, 'tone'>): ReactNode {
  const start = amount ? text.lastIndexOf(` ${amount} `) + 1 : 0;
  if (!amount || start === 0) return text;
  return (
    <>
      {text.slice(0, start)}
      <b>{amount}</b>
      {text.slice(start + amount.length)}
    </>
  );
}
