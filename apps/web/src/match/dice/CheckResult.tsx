import { type ReactNode, useState } from 'react';
import { useAnswer } from '../../api/reply.ts';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { checkMatch } from './checkMatch.ts';
import { UNPLAYABLE, verdictOf } from './verdictOf.ts';

export function CheckResult(): ReactNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} onRetry={() => setAttempt(attempt + 1)} />;
}

function Attempt({ onRetry }: { onRetry: () => void }): ReactNode {
  const checked = useAnswer(checkMatch);
  if (!checked)
    return (
      <p role="status" className="waiting">
        Playing the match again
      </p>
    );
  if (!checked.ok && checked.code !== 'unanswerable') return <TryAgain what="The check" failure={checked} />;
  const { tone, title, text, limits } = checked.ok ? verdictOf(checked) : UNPLAYABLE;
  return (
    <div role="status" className={`dice-verdict panel stack ${tone}`}>
      <h3>{title}</h3>
      <p>{text}</p>
      {limits.length > 0 && <small className="muted">{limits.join(' ')}</small>}
      {checked.ok && checked.source === 'unasked' && (
        <button type="button" className="button" onClick={onRetry}>
          Ask the server again
        </button>
      )}
    </div>
  );
}
