import { capitalised, counted } from '@lairlands/core';
import { delveRulesOf, depthOf } from '@lairlands/core/delve';
import { type DailyDelve, whyNotName } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../../api/ApiProvider.tsx';
import type { TimedDaily } from '../../../api/queries.ts';
import { Figure } from '../../../art/Figure.tsx';
import { gatePath, matchPath } from '../../../browser/addresses.ts';
import { useMatchSetup } from '../../../settings/matchSetup.ts';
import { Stats } from '../../../ui/Stats.tsx';
import { TimeLeft } from '../../../ui/TimeLeft.tsx';
import { useNewMatch } from '../../../ui/useNewMatch.ts';
import { beginAlone } from '../../shared/beginAlone.ts';
import { NameField } from '../../shared/heroes/NameField.tsx';
import { reachText } from '../reachText.ts';
import { FirstActions } from '../start/FirstActions.tsx';
import { dayText } from './dayText.ts';
import { standingText } from './standingText.ts';
import styles from './Today.module.css';

/** The day's hero, and the way into the guest's own run. */
export function Today({ daily }: { daily: TimedDaily }): ReactNode {
  const { day, hero, until, streak } = daily;
  const { fight } = delveRulesOf(daily);
  const { hp, dice } = fight.heroes[hero];
  return (
    <section className={clsx(styles.today, 'panel glass stack')}>
      <div className={styles.heroOfTheDay}>
        <Figure kind={hero} tint="blue" className={styles.dayFigure} />
        <div>
          <p className="label">{dayText(day)}</p>
          <h2>{capitalised(hero)}</h2>
          <p>
            {hp} HP · {dice} dice
          </p>
          <p>{depthOf(daily).title} depth</p>
          <TimeLeft until={until} />
        </div>
      </div>
      <OwnRun daily={daily} />
      <FirstActions rules={fight} hero={hero} />
      <Stats of={{ Streak: counted(streak.current, 'day'), 'Best streak': counted(streak.best, 'day') }} />
    </section>
  );
}

function OwnRun({ daily }: { daily: DailyDelve }): ReactNode {
  const { run } = daily;
  if (!run) return <Begin daily={daily} />;
  if (!run.finished)
    return (
      <Link href={matchPath(run.match, 0)} className="button main">
        Resume your run
      </Link>
    );
  return (
    <>
      <p className={styles.ownResult}>
        {run.result && (
          <b className="display">
            {run.result.score} points · {reachText(run.result)}
          </b>
        )}{' '}
        {standingText(daily)}
      </p>
      {run.wouldRank && (
        <Link href={gatePath('account', '/daily')} className="button">
          Claim a handle, and take that place
        </Link>
      )}
      <Link href={matchPath(run.match, 0)} className="button main">
        See and share your run
      </Link>
    </>
  );
}

function Begin({ daily: { hero } }: { daily: DailyDelve }): ReactNode {
  const api = useApi();
  const name = useMatchSetup(({ heroName }) => heroName);
  const { creating, goTo } = useNewMatch();
  return (
    <>
      <button
        type="button"
        className="button main"
        disabled={creating || whyNotName(name) !== undefined}
        onClick={() => void goTo(beginAlone(api, api.beginDaily(), { hero, name }))}
      >
        Play today’s Delve
      </button>
      <NameField />
    </>
  );
}
