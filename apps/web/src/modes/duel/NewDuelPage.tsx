import { BOT_LEVELS, type BotLevel } from '@lairlands/core';
import { duelRulesOf } from '@lairlands/core/duel';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { describeClock } from '../../ui/spans.ts';
import { TopBar } from '../../ui/TopBar.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import { BotFace } from '../shared/BotFace.tsx';
import styles from './NewDuelPage.module.css';

const LEVELS: Record<BotLevel, string> = {
  squire: 'Chooses by whim',
  knight: 'Mostly chooses well',
  warlord: 'Never makes a mistake',
};

const RIVALS: readonly Prop[] = [
  ['figures/thief-blue', 18, 94, 84],
  ['figures/sorceress-red', 82, 94, 80],
];

export function NewDuelPage(): ReactNode {
  const listed = useMatchSetup((setup) => setup.listed);
  const { boutsToWin, clock } = duelRulesOf(newest('duel'));
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const create = (...bots: BotLevel[]): void =>
    void goTo(api.createMatch({ ...newest('duel'), listed, bots }));
  return (
    <Scene place="duel">
      <TopBar />
      <main className={clsx('page', styles.newDuel)}>
        <header>
          <h1>Duel</h1>
          <p>
            Hero against hero, first to {boutsToWin} bouts, in about three minutes. The weaker hero gets extra
            HP, so every pairing is even.
          </p>
        </header>
        <Diorama className={styles.rivals} props={RIVALS} />
        <section>
          <h2 className="legend">Against a person · {describeClock(clock.usual)}</h2>
          <div className={clsx('cards', styles.people)}>
            <Link href="/quick/duel" className="button main">
              Quick match
            </Link>
            <button type="button" className="button display" disabled={creating} onClick={() => create()}>
              Invite a friend
            </button>
          </div>
        </section>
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
        <div className="panel glass">
          <Switch
            label="Public"
            hint="Your invite or bot match is on the home page"
            checked={listed}
            onChange={(on) => setUp({ listed: on })}
          />
        </div>
      </main>
    </Scene>
  );
}
