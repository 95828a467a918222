import type { ReactNode } from 'react';
import './frame.css';

/** The figure always stands beside it as text. A slower second bar shows what was just lost. */
export function Meter({ value, max }: { value: number; max: number }): ReactNode {
  const style = { width: `${Math.min(100, (100 * value) / max)}%` };
  return (
    <div className="meter" aria-hidden="true">
      <span className="meter-trail" style={style} />
      <span className="meter-fill" style={style} />
    </div>
  );
}
