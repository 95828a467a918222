import { type ReactNode, useLayoutEffect, useRef } from 'react';
import './match.css';

export type Tone = 'heading' | 'major' | 'plain' | 'minor';

export interface Line {
  readonly text: string;
  readonly tone: Tone;
}

const NEAR_END_PX = 40;

/** `lines` has a place for every event, so that a line keeps its key; untold events leave a gap. */
export function Chronicle({ lines }: { lines: readonly (Line | undefined)[] }): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  const told = lines.flatMap((line, serial) => (line ? [{ ...line, serial }] : []));
  return (
    <section className="chronicle panel">
      <h2 className="label">Chronicle</h2>
      <div
        ref={log}
        role="log"
        aria-label="Chronicle"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          // Only a reader scrolls up. A smaller window leaves the end behind too, but moves nothing.
          if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) following.current = true;
          else if (scrollTop < lastTop.current) following.current = false;
          lastTop.current = scrollTop;
        }}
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
