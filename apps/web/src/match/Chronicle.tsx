import { clsx } from 'clsx';
import { type MouseEvent, memo, type ReactNode, useDeferredValue, useEffect, useRef, useState } from 'react';
import { isTyping } from '../ui/KeyButton.tsx';
import { useFollowing } from '../ui/useFollowing.ts';
import styles from './Chronicle.module.css';
import { ToolButton } from './ToolButton.tsx';

export type Tone = 'heading' | 'major' | 'plain' | 'minor';

export interface Line {
  readonly text: string;
  readonly tone: Tone;
  /** Of a blow or a healing, as `text` writes it. */
  readonly amount?: string;
}

/**
 * A drawer and its button. Closed, it is still read out. `lines` has a place for every event, so that a line
 * keeps its key; untold events leave a gap.
 */
export function Chronicle({ lines }: { lines: readonly (Line | undefined)[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const { scroller, follow } = useFollowing();
  const opener = useRef<HTMLElement>(null);
  const toggle = ({ currentTarget }: MouseEvent<HTMLElement>): void => {
    opener.current = currentTarget;
    follow();
    setOpen(!open);
  };
  const close = (): void => {
    setOpen(false);
    opener.current?.focus();
  };
  useEffect(() => {
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !isTyping(event)) setOpen(false);
    };
    addEventListener('keydown', closeOnEscape);
    return () => removeEventListener('keydown', closeOnEscape);
  }, []);
  // What happened is drawn first, and then told.
  const told = useDeferredValue(lines);
  return (
    <>
      <ToolButton icon="chronicle" label="Chronicle" hotkey="C" aria-expanded={open} onClick={toggle} />
      <section
        className={open ? clsx(styles.chronicle, 'panel glass') : 'unseen'}
        data-drawer={open || undefined}
      >
        {open && (
          <header className="row">
            <h2>Chronicle</h2>
            <button type="button" className="link" onClick={close}>
              Close
            </button>
          </header>
        )}
        {/* Following forces a layout with every render, which a closed drawer is spared. */}
        <div {...(open && scroller)} role="log" aria-label="Chronicle" tabIndex={open ? 0 : undefined}>
          <Entries lines={told} />
        </div>
      </section>
    </>
  );
}

const Entries = memo(function Entries({ lines }: { lines: readonly (Line | undefined)[] }): ReactNode {
  return [...lines.entries()].map(([serial, line]) => line && <Entry key={serial} {...line} />);
});

const Entry = memo(function Entry({ text, tone, amount }: Line): ReactNode {
  return (
    <p data-tone={tone}>
      <Emphasised text={text} amount={amount} />
    </p>
  );
});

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
