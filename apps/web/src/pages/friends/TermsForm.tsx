import { gameOf } from '@lairlands/core';
import { MAP_SIZES, SPECTATOR_RULES } from '@lairlands/core/conquest';
import type { RATED_MODES } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { RatedSwitch } from '../../ui/ratings/RatedSwitch.tsx';
import { clockName } from '../../ui/spans.ts';
import styles from './ChallengePage.module.css';

export type ChallengeMode = (typeof RATED_MODES)[number];

const { delayRounds } = gameOf(newest('conquest')).rules;

/** The choices of a mode's own page for a new match, in little room. */
export function TermsForm({ mode, ratable }: { mode: ChallengeMode; ratable: boolean }): ReactNode {
  const setup = useMatchSetup();
  const clockKey = mode === 'duel' ? 'duelClock' : 'clock';
  const onMap = mode === 'conquest';
  return (
    <>
      {onMap && (
        <Choice legend="Map" options={MAP_SIZES} value={setup.size} onChange={(size) => setUp({ size })}>
          {(size) => <b>{`${size} × ${size}`}</b>}
        </Choice>
      )}
      <Choice
        legend="Time for a turn"
        options={gameOf(newest(mode)).rules.clock.choices}
        value={setup[clockKey]}
        onChange={(clock) => setUp({ [clockKey]: clock })}
      >
        {(clock) => <b>{clockName(clock)}</b>}
      </Choice>
      <div className={clsx('panel glass', styles.switches)}>
        {ratable && <RatedSwitch />}
        <Switch
          label="Public"
          hint="Others can watch"
          checked={setup.listed}
          onChange={(listed) => setUp({ listed })}
        />
        {onMap && <Switch label="Fog of war" checked={setup.fog} onChange={(fog) => setUp({ fog })} />}
      </div>
      {onMap && setup.fog && (
        <Choice
          legend="Spectators watch"
          options={SPECTATOR_RULES}
          value={setup.spectators}
          onChange={(spectators) => setUp({ spectators })}
        >
          {(rule) => <b>{rule === 'delayed' ? `${delayRounds} rounds late` : 'After the end'}</b>}
        </Choice>
      )}
    </>
  );
}
