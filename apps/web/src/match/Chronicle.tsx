import type { ReactNode } from 'react';
import { useFollowing } from '../ui/useFollowing.ts';
import './match.css';

export type Tone = 'heading' | 'major' | 'plain' | 'minor';

export interface Line {
  readonly text: string;
  readonly tone: Tone;
}

/** `lines` has a place for every event, so that a line keeps its key; untold events leave a gap. */
export function Chronicle({ lines }: { lines: readonly (Line | undefined)[] }): ReactNode {
  const { scroller } = useFollowing();
  const told = lines.flatMap((line, serial) => (line ? [{ ...line, serial }] : []));
  return (
    <section className="chronicle panel">
      <h2 className="label">Chronicle</h2>
      <div
        {...scroller}
        role="log"
        aria-label="Chronicle"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
      >
        {told.map(({ serial, text, tone }) => (
          <p key={serial} className={tone}>
            <Emphasised text={text} />
          </p>
        ))}
      </div>
    </section>
  );
}

/** Picks out the amount of a blow or a healing, which stands just before the HP in brackets. */
function Emphasised({ text }: { text: string }): ReactNode {
  const [, before, amount, after] = text.match(/^(.* )([\d.]+)( \(\d+ (?:left|HP)\)\.)$/) ?? [];
  if (!amount) return text;
  return (
    <>
      {before}
      <b>{amount}</b>
      {after}
    </>
  );
}
