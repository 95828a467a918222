import { BOT_LEVELS, type BotLevel } from '@lairlands/core';
import { poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { Icon } from '../../art/Icon.tsx';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { usePreferences } from '../../settings/preferences.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { RatedSwitch } from '../../ui/ratings/RatedSwitch.tsx';
import { useRated } from '../../ui/ratings/useRated.ts';
import { Scene } from '../../ui/Scene.tsx';
import { clockName, describeClock } from '../../ui/spans.ts';
import { TopBar } from '../../ui/TopBar.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import { BotFace } from '../shared/BotFace.tsx';
import styles from './NewDuelPage.module.css';
import { SharedPool } from './SharedPool.tsx';

const NEWEST = newest('duel');
const { boutsToWin, clock } = poolDuelRulesOf(NEWEST);

const LEVELS: Record<BotLevel, string> = {
  squire: 'A fair first rival',
  knight: 'Sees your reply',
  warlord: 'Reads the pool',
};

export function NewDuelPage(): ReactNode {
  const { listed, duelClock } = useMatchSetup();
  const knowsDuel = usePreferences((preferences) => preferences.knowsDuel);
  const rated = useRated();
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const create = (...bots: BotLevel[]): void =>
    void goTo(
      api.createMatch({ ...NEWEST, listed, clock: duelClock, bots, rated: rated && bots.length === 0 }),
      bots.length > 1 ? 'spectator' : 0,
    );
  return (
    <Scene place="duel">
      <TopBar />
      <main className={clsx('page', styles.newDuel)}>
        <header>
          <h1>Duel</h1>
          <p>
            Take turns at one pool of dice. What you take, your rival cannot have. {boutsToWin} bouts win.
          </p>
        </header>
        <SharedPool>
          <Link href="/learn/duel" className={clsx('button', !knowsDuel && 'main', styles.learn)}>
            <span className="display">
              Learn to duel {!knowsDuel && <small>New? It takes two minutes</small>}
            </span>
          </Link>
        </SharedPool>
        <div className={styles.rivals}>
          <section>
            <h2 className="legend">Against the computer · no clock</h2>
            <div className="cards">
              {BOT_LEVELS.map((level) => (
                <button
                  key={level}
                  type="button"
                  className="card panel"
                  disabled={creating}
                  onClick={() => create(level)}
                >
                  <BotFace level={level}>{LEVELS[level]}</BotFace>{' '}
                </button>
              ))}
            </div>
          </section>
          <section className={styles.people}>
            <h2 className="legend">Against a person</h2>
            <Link href="/quick/duel" className={clsx('button', knowsDuel && 'main')}>
              <span className="display">
                Quick match{' '}
                <small>
                  {rated ? 'Rated' : 'A stranger'}, at {describeClock(clock.usual)}
                </small>
              </span>
            </Link>
            <div className={clsx('panel glass', styles.friend)}>
              <button type="button" className="button display" disabled={creating} onClick={() => create()}>
                Invite a friend
              </button>
              <Choice
                legend={<span className="unseen">Time for a turn against a friend</span>}
                options={clock.choices}
                value={duelClock}
                onChange={(chosen) => setUp({ duelClock: chosen })}
              >
                {(option) => (
                  <>
                    <b>{clockName(option)}</b> <small>a turn</small>
                  </>
                )}
              </Choice>
            </div>
          </section>
        </div>
        <div className={clsx('panel glass', styles.extras)}>
          <RatedSwitch />
          <Switch
            label="Public"
            hint="On the home page"
            checked={listed}
            onChange={(on) => setUp({ listed: on })}
          />
          <button
            type="button"
            className="link"
            disabled={creating}
            onClick={() => create('warlord', 'knight')}
          >
            <Icon name="eye" /> Watch two bots
          </button>
        </div>
      </main>
    </Scene>
  );
}
