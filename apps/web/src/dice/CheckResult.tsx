import type { DiceCheck } from '@lairlands/core/replay';
import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { analyst } from '../analyst/analyst.ts';
import { useMatch } from '../match/matchStore.ts';
import { loadFile } from '../replay/replayStore.ts';
import { witnessed } from './witness.ts';

function tell(check: DiceCheck): [title: string, text: string] {
  switch (check.verdict) {
    case 'fair':
      return [
        'The dice were fair',
        `The seed fits the commitment. Played again from it in this browser, all ${check.events} events came out the same.${check.starterWasSet ? ' Who started was not rolled, which is right only for a rematch.' : ''}`,
      ];
    case 'otherRules':
      return [
        'Partly checked',
        `The seed fits the commitment. But this match was played under version ${check.rules} of the rules, which this build does not have, so its rolls and events can no longer be checked.`,
      ];
    case 'wrongSeed':
      return ['The check failed', 'The revealed seed is not the one that was sealed.'];
    case 'wrongNonce':
      return ['The check failed', 'The match was rolled with a nonce that its player did not send.'];
    case 'wrongRecord':
      return ['The check failed', 'The record of the match differs from what this page was shown.'];
    case 'wrongStep':
      return ['The check failed', `Step ${check.step} did not go as the seed and the rules say it should.`];
  }
}

function tellEvidence(match: string): string {
  const { commitment, nonces } = witnessed(match);
  if (Object.keys(nonces ?? {}).length > 0)
    return 'It was held against the commitment that this browser saw before the first roll, and the nonce that it sent.';
  if (commitment)
    return 'It was held against the commitment that this browser saw during the match. The nonces are the record’s word.';
  return 'This browser did not see the match being played, so the commitment and nonces are the record’s word.';
}

export function CheckResult({ sight: { match } }: { sight: Sight }): ReactNode {
  const [result, setResult] = useState<DiceCheck | string>();
  useEffect(() => {
    const check = async (): Promise<DiceCheck | string> => {
      const loaded = await loadFile();
      if (!loaded.ok) return loaded.message;
      const shown = useMatch.getState().table?.sight;
      return analyst().checkDice(loaded.file, {
        ...witnessed(match),
        chronicle: shown?.chronicle,
        game: shown?.view.game,
      });
    };
    check().then(setResult, () =>
      setResult('The check failed: this record cannot be played by the rules at all.'),
    );
  }, [match]);

  if (typeof result !== 'object')
    return (
      <p role="status" className={result ? 'problem' : 'waiting'}>
        {result ?? 'Playing the match again'}
      </p>
    );
  const [title, text] = tell(result);
  return (
    <div role="status" className={`dice-verdict panel stack ${result.verdict}`}>
      <h3>{title}</h3>
      <p>{text}</p>
      <small className="muted">{tellEvidence(match)}</small>
    </div>
  );
}
