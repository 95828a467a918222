import type { Seat } from '@lairlands/core';
import type { ConquestPick } from '@lairlands/core/conquest';
import { whyNotName } from '@lairlands/protocol';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Antechamber } from '../../match/Antechamber.tsx';
import { CancelMatch } from '../../match/CancelMatch.tsx';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { useMatchSetup } from '../../settings/matchSetup.ts';

interface Props extends Seated<'conquest'> {
  readonly seat: Seat;
  readonly pick: ConquestPick;
}

/** A match that begins from a position leaves nothing to choose, so it picks by itself. The pick still brings the nonce. */
export function TakingSeat({ seat, pick, ...seated }: Props): ReactNode {
  const { viewerState, busy, send } = seated;
  const { dice } = useSession<'conquest'>();
  const { heroName } = useMatchSetup();
  const ready = viewerState.view.players[seat]?.ready;
  const begin = (name: string): void => void (ready || send(() => dice.pick({ ...pick, name })));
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
        <button
          type="button"
          className="button main"
          disabled={busy || ready}
          onClick={() => begin(pick.name)}
        >
          Begin
        </button>
        <CancelMatch {...seated} />
      </div>
    </Antechamber>
  );
}
