import { BOT_LEVELS, capitalised, type Seat } from '@lairlands/core';
import { type Conquest, SIDES, seatOf, sideOf } from '@lairlands/core/conquest';
import type { MatchFile } from '@lairlands/core/replay';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { useStore } from 'zustand';
import { useApi } from '../../../api/ApiProvider.tsx';
import { serverRecords } from '../../../api/matchRecords.ts';
import { orThrow } from '../../../api/reply.ts';
import { Portrait } from '../../../art/Portrait.tsx';
import { useSession } from '../../../match/session/useSession.ts';
import { useMatchSetup } from '../../../settings/matchSetup.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import { useNewMatch } from '../../../ui/useNewMatch.ts';
import styles from './PlayOn.module.css';
import { useReview } from './useReview.ts';
import { whyNotPlayOn } from './whyNotPlayOn.ts';

function Form({ turn, state }: { turn: number; state: Conquest }): ReactNode {
  const { match, view } = useSession().table.state;
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const usual = useMatchSetup().level;
  const [seat, setSeat] = useState<Seat>(useReview().seat);
  const [bot, setBot] = useState(view.players.find((player) => player.bot)?.bot ?? usual);
  return (
    <>
      <Choice
        legend="Your side"
        options={SIDES}
        value={sideOf(seat)}
        onChange={(side) => setSeat(seatOf(side))}
      >
        {(side) => (
          <>
            <Portrait kind={state.sides[side].hero.kind} tint={side} />
            <b>{capitalised(side)}</b>
            <small className="muted">
              {capitalised(state.sides[side].faction)}
              {side === state.active && ', to move'}
            </small>
          </>
        )}
      </Choice>
      <Choice legend="Against" options={BOT_LEVELS} value={bot} onChange={setBot}>
        {(level) => <b>{capitalised(level)}</b>}
      </Choice>
      <p className="muted">
        From the start of this turn, with fresh dice. It is unlisted, and counts in no record or rating.
      </p>
      <button
        type="button"
        className="button main"
        disabled={creating}
        onClick={() => goTo(api.playOn(match, { turn, seat, bot }), seat)}
      >
        Play on
      </button>
    </>
  );
}

/** Shows its children only if the server has the match of the open file. */
function IfOnServer({ children }: { children: ReactNode }): ReactNode {
  const { table, loader } = useSession();
  const onServer = serverRecords(useApi(), useQueryClient(), table.state.match);
  const asked = useQuery({
    queryKey: ['playOn', useId()],
    queryFn: async () => ({
      why: await whyNotPlayOn((await orThrow<{ file: MatchFile }>(loader.file())).file, onServer),
    }),
  });
  if (asked.isError) return <TryAgain what="The server’s copy" failure={asked} />;
  if (!asked.data) return <p className="muted waiting">Looking for this match on the server</p>;
  return asked.data.why ? <p role="status">{asked.data.why}</p> : children;
}

/** Begins a match against a bot from the start of a turn of this one. */
export function PlayOnDialog({ turn, onClose }: { turn: number; onClose: () => void }): ReactNode {
  const { table, loader } = useSession();
  const start = useStore(loader.store, ({ replay }) =>
    replay?.moments.find((moment) => moment.turn === turn),
  );
  const state = start?.view.game as Conquest | undefined;
  if (!state) return null;
  const form = <Form turn={turn} state={state} />;
  return (
    <Dialog label="Play on" className={styles.playOn} onClose={onClose}>
      <h2>Play on from round {state.round}</h2>
      {table.offline ? <IfOnServer>{form}</IfOnServer> : form}
      <button type="button" className="link" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
