import { capitalised } from '@lairlands/core';
import { type ChallengeTerms, type Profile, RATED_MODES } from '@lairlands/protocol';
import { useQueryClient } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Redirect, useParams } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { CHALLENGES_KEY } from '../../api/friendQueries.ts';
import { useGuest } from '../../api/queries.ts';
import { useProfile } from '../../api/ratingQueries.ts';
import { type Reply, refusalCodeOf } from '../../api/reply.ts';
import { useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { Choice } from '../../ui/Choice.tsx';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { championOf, favouriteOf } from '../../ui/friends/championOf.ts';
import { markOf } from '../../ui/friends/markOf.ts';
import { Matchup } from '../../ui/Matchup.tsx';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import { AccountsOnly } from './AccountsOnly.tsx';
import styles from './ChallengePage.module.css';
import { type ChallengeMode, TermsForm } from './TermsForm.tsx';

const GISTS: Record<ChallengeMode, string> = {
  duel: 'Two heroes, one pool of dice',
  conquest: 'Two realms, three ages',
};

export function ChallengePage(): ReactNode {
  const query = useProfile(useParams().handle ?? '');
  if (refusalCodeOf(query.error) === 'unknownPlayer')
    return <DeadEnd title="Nobody by that name">{query.error?.message}</DeadEnd>;
  if (query.data?.own) return <Redirect to="/friends" replace />;
  return (
    <Scene place="duel" dim>
      <TopBar />
      <main className={clsx('page', styles.challengePage)}>
        <header>
          <h1>Throw down the gauntlet</h1>
        </header>
        <AccountsOnly>
          {query.data ? (
            <ChallengeForm rival={query.data} />
          ) : (
            query.isError && <TryAgain what="This player" failure={query} />
          )}
        </AccountsOnly>
      </main>
    </Scene>
  );
}

function ChallengeForm({ rival }: { rival: Profile }): ReactNode {
  const { handle } = rival;
  const { challenges } = useApi();
  const queries = useQueryClient();
  const own = useGuest().data?.name ?? '';
  const { creating, goTo } = useNewMatch({ replace: true });
  const [mode, setMode] = useState<ChallengeMode>('duel');
  const { listed, rated, clock, duelClock, size, fog, spectators } = useMatchSetup();
  const terms: ChallengeTerms = {
    ...newest(mode),
    listed,
    rated: rated && !rival.owner,
    ...(mode === 'duel' ? { clock: duelClock } : { clock, options: { size, fog, spectators } }),
  };
  const send = async (): Promise<Reply<{ match: string }>> => {
    const answer = await challenges.send(handle, terms);
    // The waiting room knows a challenge from an invite by this list.
    await queries.invalidateQueries({ queryKey: CHALLENGES_KEY });
    return answer;
  };
  return (
    <div className={styles.tiltyard}>
      <Matchup
        corners={[
          { hero: championOf(own), name: <PlayerName name={own} account you /> },
          { hero: favouriteOf(rival), name: <PlayerName name={handle} account={markOf(rival)} /> },
        ]}
      />
      <div className={styles.offer}>
        <Choice legend="Game" options={RATED_MODES} value={mode} onChange={setMode}>
          {(option) => (
            <>
              <b className="display">{capitalised(option)}</b>{' '}
              <small className="muted">{GISTS[option]}</small>
            </>
          )}
        </Choice>
        <TermsForm mode={mode} ratable={!rival.owner} />
        <button type="button" className="button main" disabled={creating} onClick={() => goTo(send())}>
          Send the challenge
        </button>
      </div>
    </div>
  );
}
