import { BOT_LEVELS, type BotLevel, capitalised } from '@lairlands/core';
import { duelRulesOf } from '@lairlands/core/duel';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { Icon } from '../../art/Icon.tsx';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { Switch } from '../../ui/Choice.tsx';
import { describeClock } from '../../ui/spans.ts';
import { TopBar } from '../../ui/TopBar.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import styles from './NewDuelPage.module.css';

const LEVELS: Record<BotLevel, string> = {
  squire: 'Chooses by whim',
  knight: 'Mostly chooses well',
  warlord: 'Never makes a mistake',
};

export function NewDuelPage(): ReactNode {
  const listed = useMatchSetup((setup) => setup.listed);
  const { boutsToWin, clock } = duelRulesOf(newest('duel'));
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const create = (...bots: BotLevel[]): void =>
    void goTo(api.createMatch({ ...newest('duel'), listed, bots }));
  return (
    <>
      <TopBar />
      <main className={clsx('page narrow', styles.newDuel)}>
        <header className="stack">
          <h1>Duel</h1>
          <p className="muted">
            Hero against hero, first to {boutsToWin} bouts, in about three minutes. The weaker hero gets extra
            HP, so every pairing is even.
          </p>
        </header>
        <section className="stack">
          <h2 className="label">Against a person · {describeClock(clock.usual)}</h2>
          <div className="cards">
            <Link href="/quick/duel" className="button main">
              Quick match
            </Link>
            <button type="button" className="button display" disabled={creating} onClick={() => create()}>
              Invite a friend
            </button>
          </div>
        </section>
        <section className="stack">
          <h2 className="label">Against the computer · no clock</h2>
          <div className="cards">
            {BOT_LEVELS.map((level) => (
              <button
                key={level}
                type="button"
                className="card panel"
                disabled={creating}
                onClick={() => create(level)}
              >
                <Icon name={level} />
                <span className="display">{capitalised(level)}</span>
                <small className="muted">{LEVELS[level]}</small>
              </button>
            ))}
          </div>
        </section>
        <Switch
          label="Public"
          hint="Your invite or bot match is on the home page"
          checked={listed}
          onChange={(on) => setUp({ listed: on })}
        />
      </main>
    </>
  );
}
