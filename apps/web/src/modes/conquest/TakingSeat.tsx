import type { Modes } from '@lairlands/core';
import { whyNotName } from '@lairlands/protocol';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Antechamber } from '../../match/Antechamber.tsx';
import { CancelMatch } from '../../match/CancelMatch.tsx';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { useMatchSetup } from '../../settings/matchSetup.ts';

/** A match that begins from a position leaves nothing to choose, so it picks by itself. The pick still brings the nonce. */
export function TakingSeat({
  pick,
  ...seated
}: Seated<'conquest'> & { pick: Modes['conquest']['pick'] }): ReactNode {
  const { viewerState, busy, send } = seated;
  const { dice } = useSession<'conquest'>();
  const { heroName } = useMatchSetup();
  const begin = (name: string): void => void send(() => dice.pick({ ...pick, name }));
  const beginAsUsual = useEffectEvent(() => begin(whyNotName(heroName) ? pick.name : heroName));
  useEffect(() => beginAsUsual(), []);
  return (
    <Antechamber
      viewerState={viewerState}
      bar={<MatchBar viewerState={viewerState} />}
      heading={<h1>Playing on from round {viewerState.view.from?.round}</h1>}
    >
      <div className="row">
        {/* For when that pick was refused, perhaps for its name. */}
        <button type="button" className="button main" disabled={busy} onClick={() => begin(pick.name)}>
          Begin
        </button>
        <CancelMatch {...seated} />
      </div>
    </Antechamber>
  );
}
