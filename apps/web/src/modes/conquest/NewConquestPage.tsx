import { BOT_LEVELS, type BotLevel, capitalised } from '@lairlands/core';
import { MAP_SIZES, type MapSize, rulesOf, SPECTATOR_RULES } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { Icon } from '../../art/Icon.tsx';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { clockName } from '../../ui/spans.ts';
import { TopBar } from '../../ui/TopBar.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import styles from './NewConquestPage.module.css';

const NEWEST = newest('conquest');
const RULES = rulesOf(NEWEST);

const SIZES: Record<MapSize, string> = {
  11: 'Close quarters',
  13: 'The usual map',
  17: 'More land, more lairs',
};
const LEVELS: Record<BotLevel, string> = {
  squire: 'A beginner, for your first match',
  knight: 'Sound, and punishes mistakes',
  warlord: 'Thinks through your replies',
};

function Caption({ title, children }: { title: string; children: string }): ReactNode {
  return (
    <>
      <span className="display">{title}</span>
      <small className="muted">{children}</small>
    </>
  );
}

export function NewConquestPage({ rival }: { rival: 'friend' | 'computer' }): ReactNode {
  const { size, listed, fog, spectators, level, clock } = useMatchSetup();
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
      }),
    );
  return (
    <>
      <TopBar />
      <main className={clsx('page narrow', styles.newConquest)}>
        <h1>{solo ? 'Play the computer' : 'Play a friend'}</h1>
        {solo && (
          <Choice
            legend="Level"
            options={BOT_LEVELS}
            value={level}
            onChange={(chosen) => setUp({ level: chosen })}
          >
            {(option) => (
              <>
                <Icon name={option} />
                <Caption title={capitalised(option)}>{LEVELS[option]}</Caption>
              </>
            )}
          </Choice>
        )}
        <Choice legend="Map" options={MAP_SIZES} value={size} onChange={(chosen) => setUp({ size: chosen })}>
          {(option) => <Caption title={`${option} × ${option}`}>{SIZES[option]}</Caption>}
        </Choice>
        {!solo && (
          <Choice
            legend="Time for a turn"
            options={RULES.clock.choices}
            value={clock}
            onChange={(chosen) => setUp({ clock: chosen })}
          >
            {(option) => <b>{clockName(option)}</b>}
          </Choice>
        )}
        <Choice
          legend="Who can find it"
          options={[true, false]}
          value={listed}
          onChange={(chosen) => setUp({ listed: chosen })}
        >
          {(option) =>
            option ? (
              <Caption title="Public">{`On the home page, for anyone to ${solo ? '' : 'join or '}watch`}</Caption>
            ) : (
              <Caption title="By link only">Only those you give the link or code</Caption>
            )
          }
        </Choice>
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
              <span className="display">
                {option === 'delayed' ? `${RULES.delayRounds} rounds late` : 'After the end'}
              </span>
            )}
          </Choice>
        )}
        <button type="button" className="button main" disabled={creating} onClick={create}>
          {solo ? 'Start the match' : 'Create the match'}
        </button>
      </main>
    </>
  );
}
