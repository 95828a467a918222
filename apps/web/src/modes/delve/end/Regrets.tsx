import type { Regret } from '@lairlands/bots/delve';
import { delveRulesOf, type Run } from '@lairlands/core/delve';
import { actionOf, type FightRules, type Spend } from '@lairlands/core/fight';
import type { ViewerState } from '@lairlands/protocol';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { orThrow } from '../../../api/reply.ts';
import { useSession } from '../../../match/session/useSession.ts';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import { runInWorker } from '../../../worker/runInWorker.ts';
import { Die } from '../../shared/dice/Die.tsx';
import styles from './Regrets.module.css';

/** The rounds in which the same dice, better spent, would have saved most. */
export function Regrets({ run, viewerState }: { run: Run; viewerState: ViewerState<'delve'> }): ReactNode {
  const { loader, player } = useSession();
  // The replay bar loads the whole run, and offers to try again if that fails.
  const { replay, failure } = useStore(loader.store);
  const moments = replay?.moments.at(-1)?.view.outcome ? replay.moments : undefined;
  const reviewed = useQuery({
    queryKey: ['regrets', viewerState.match, viewerState.view.commitment, moments?.length],
    queryFn: moments
      ? () =>
          orThrow<{ result: Regret[] }>(
            runInWorker(
              'reviewRun',
              moments.map(({ view }) => view.game as Run),
            ),
          )
      : skipToken,
    staleTime: 'static',
  });
  if (reviewed.isError) return <TryAgain what="The review" failure={reviewed} />;
  if (!reviewed.data && failure) return <p className="muted">The review needs the record of this run.</p>;
  if (!reviewed.data) return <p className="muted waiting">Going over every round</p>;

  const regrets = reviewed.data.result;
  if (regrets.length === 0) return <p>No round was found in which the dice could have done much better.</p>;
  const { fight: rules, floors } = delveRulesOf(run);
  return (
    <>
      <p className="muted">
        Judged without knowing the later dice. A saving counts the rounds that followed, too.
      </p>
      <ol className={styles.regrets}>
        {regrets.map((regret) => {
          const { step, floor, room, fight, saved } = regret;
          return (
            <li key={step}>
              <header>
                <h4 className="display">{regret.fatal ? 'The hero’s life' : `About ${saved} HP`}</h4>
                <p className="muted">
                  {floors[floor]?.title}, room {room}, round {fight.round}, at {fight.hero.hp} HP
                </p>
                <p className={styles.roll}>
                  {[...fight.dice.entries()].map(([place, face]) => (
                    <Die key={place} face={face} />
                  ))}
                </p>
              </header>
              <Spending rules={rules} regret={regret} way="played" />
              <Spending rules={rules} regret={regret} way="better" />
              <button type="button" className="button" onClick={() => player.seek(step)}>
                See this round
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function Spending(props: { rules: FightRules; regret: Regret; way: 'played' | 'better' }): ReactNode {
  const { rules, regret, way } = props;
  const { hero, foes } = regret.fight;
  const [lost, dealt] =
    way === 'played' ? [regret.lost, regret.dealt] : [regret.betterLost, regret.betterDealt];
  const describe = ({ action, target }: Spend): string => {
    const foe = target !== undefined && foes.length > 1 ? foes[target] : undefined;
    const twins = foes.filter(({ kind }) => kind === foe?.kind).length > 1;
    const on = foe ? ` on ${twins ? foe.name : `the ${rules.foes[foe.kind].title}`}` : '';
    return `${actionOf(rules, hero, action).title}${on}`;
  };
  return (
    <div className={styles.spending} data-way={way}>
      <p>
        <b>{way === 'played' ? 'Played' : 'Better'}:</b> {lost} HP lost, {dealt} dealt
      </p>
      <ol>
        {[...regret[way].entries()].map(([place, spend]) => (
          <li key={place}>
            <Die face={spend.die} /> {describe(spend)}
          </li>
        ))}
        {regret[way].length === 0 && <li>No die spent</li>}
      </ol>
    </div>
  );
}
