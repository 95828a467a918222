import { BOT_LEVELS, type BotLevel } from '@lairlands/core';
import { MAP_SIZES, rulesOf, SPECTATOR_RULES } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { Icon } from '../../art/Icon.tsx';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { Diorama } from '../../ui/Diorama.tsx';
import { RatedSwitch } from '../../ui/ratings/RatedSwitch.tsx';
import { useRated } from '../../ui/ratings/useRated.ts';
import { Scene } from '../../ui/Scene.tsx';
import { clockName } from '../../ui/spans.ts';
import { TopBar } from '../../ui/TopBar.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import { BotFace } from '../shared/BotFace.tsx';
import { CardFace } from '../shared/CardFace.tsx';
import { ISLES } from './isles.ts';
import styles from './NewConquestPage.module.css';

const NEWEST = newest('conquest');
const RULES = rulesOf(NEWEST);

const LEVELS: Record<BotLevel, string> = {
  squire: 'A beginner, for your first match',
  knight: 'Sound, and punishes mistakes',
  warlord: 'Thinks through your replies',
};

/** The more time, the fuller the dial. */
function Dial({ clock }: { clock: number }): ReactNode {
  const timed = RULES.clock.choices.filter((choice) => choice > 0);
  const style = { '--share': `${(100 * (timed.indexOf(clock) + 1)) / timed.length}%` } as CSSProperties;
  return <span className={styles.dial} style={style} data-off={clock === 0 || undefined} />;
}

export function NewConquestPage({ rival }: { rival: 'friend' | 'computer' }): ReactNode {
  const { size, listed, fog, spectators, level, clock } = useMatchSetup();
  const rated = useRated();
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const solo = rival === 'computer';
  const create = (): void =>
    void goTo(
      api.createMatch({
        ...NEWEST,
        options: { size, fog, spectators },
        listed,
        clock,
        bots: solo ? [level] : [],
        rated: rated && !solo,
      }),
    );
  return (
    <Scene place="home" dim>
      <TopBar />
      <main className={clsx('page', styles.newConquest)}>
        <header>
          <h1>{solo ? 'Play the computer' : 'Play a friend'}</h1>
          <p>Conquest: raise an army, learn the arts and win the most glory in three ages.</p>
        </header>
        {solo && (
          <Choice
            legend="Level"
            options={BOT_LEVELS}
            value={level}
            onChange={(chosen) => setUp({ level: chosen })}
          >
            {(option) => <BotFace level={option}>{LEVELS[option]}</BotFace>}
          </Choice>
        )}
        <Choice legend="Map" options={MAP_SIZES} value={size} onChange={(chosen) => setUp({ size: chosen })}>
          {(option) => (
            <CardFace title={`${option} × ${option}`} art={<Diorama {...ISLES[option]} />}>
              {ISLES[option].hint}
            </CardFace>
          )}
        </Choice>
        {!solo && (
          <div className={styles.clocks}>
            <Choice
              legend="Time for a turn"
              options={RULES.clock.choices}
              value={clock}
              onChange={(chosen) => setUp({ clock: chosen })}
            >
              {(option) => (
                <>
                  <Dial clock={option} />
                  <b>{clockName(option)}</b>
                </>
              )}
            </Choice>
          </div>
        )}
        <div className={styles.company}>
          <Choice
            legend="Who can find it"
            options={[true, false]}
            value={listed}
            onChange={(chosen) => setUp({ listed: chosen })}
          >
            {(option) =>
              option ? (
                <CardFace
                  title="Public"
                  art={<Icon name="world" />}
                >{`On the home page, for anyone to ${solo ? '' : 'join or '}watch`}</CardFace>
              ) : (
                <CardFace title="By link only" art={<Icon name="link" />}>
                  Only those you give the link or code
                </CardFace>
              )
            }
          </Choice>
          <div className={clsx(styles.fog, 'panel glass')}>
            {!solo && <RatedSwitch />}
            <Switch
              label="Fog of war"
              hint={`You see only ${RULES.placeSight} tiles around your units, cities and shrines`}
              checked={fog}
              onChange={(on) => setUp({ fog: on })}
            />
            {fog && (
              <Choice
                legend="Spectators see everything, so they watch"
                options={SPECTATOR_RULES}
                value={spectators}
                onChange={(chosen) => setUp({ spectators: chosen })}
              >
                {(option) => (
                  <b>{option === 'delayed' ? `${RULES.delayRounds} rounds late` : 'After the end'}</b>
                )}
              </Choice>
            )}
          </div>
        </div>
        <button type="button" className="button main" disabled={creating} onClick={create}>
          {solo ? 'Start the match' : 'Create the match'}
        </button>
      </main>
    </Scene>
  );
}
