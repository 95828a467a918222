import { type ReactNode, useEffectEvent, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { afterPaint } from '../../../browser/timers.ts';

interface Props {
  /** A key can follow another within a frame, and must find the buttons that the first one brought. */
  readonly byTouch: boolean;
  readonly children: ReactNode;
}

/** After a tap its children change a frame late, so that the map under the finger answers first. */
export function Trailing({ byTouch, children }: Props): ReactNode {
  const [earlier, setEarlier] = useState(children);
  const catchUp = useEffectEvent(() => flushSync(() => setEarlier(children)));
  if (!byTouch && earlier !== children) setEarlier(children);
  // Asked for before the camera's effects run, so that the camera finds the panels in place.
  useLayoutEffect(() => {
    if (earlier !== children) afterPaint(() => catchUp());
  }, [earlier, children]);
  return earlier;
}
