import { capitalised, counted, gameOf, isBrisk, MINUTE, SECOND } from '@lairlands/core';
import { roundsFor } from '@lairlands/core/tournament';
import { ARRIVALS, TOURNAMENT_PLAYERS, type TournamentFormat, whyNotTitle } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { tournamentPath } from '../../browser/addresses.ts';
import { newest } from '../../settings/newest.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { notify } from '../../ui/notify.ts';
import { clockName } from '../../ui/spans.ts';
import { FormatSign } from './FormatSign.tsx';
import { describeLength, type TournamentMode } from './length.ts';
import styles from './TournamentForm.module.css';
import { FORMATS } from './words.ts';

const GAMES: Record<TournamentMode, { hint: string; isle?: number; props: readonly Prop[] }> = {
  duel: {
    hint: 'Two heroes, one pool of dice',
    props: [
      ['figures/thief-blue', 27, 94, 84],
      ['figures/paladin-red', 72, 94, 82],
    ],
  },
  conquest: {
    hint: 'A war of three ages',
    isle: 90,
    props: [
      ['scenery/capital-greeks-3-blue', 30, 67, 52],
      ['scenery/capital-aztecs-3-red', 70, 69, 52],
    ],
  },
};

const STARTS_IN_MINUTES = [0, 5, 15, 30, 60, 24 * 60];
const SWISS_ROUNDS = [0, 3, 4, 5, 6, 7, 9];
const USUAL_PLAYERS = 8;
const { least, most } = TOURNAMENT_PLAYERS;
const CAPACITIES = [4, 8, 16, 32, most];

interface Terms {
  readonly title: string;
  readonly format: TournamentFormat;
  readonly mode: TournamentMode;
  readonly clock: number;
  readonly arrival: number;
  readonly capacity: number;
  readonly rated: boolean;
  readonly bots: boolean;
  readonly listed: boolean;
  /** Of a Swiss. 0 is as many as its players need. */
  readonly rounds: number;
  /** 0 waits for the organiser. */
  readonly startsInMinutes: number;
}

function timesOf(
  mode: TournamentMode,
  clock: number = gameOf(newest(mode)).clock.usual,
): Pick<Terms, 'mode' | 'clock' | 'arrival'> {
  // Those who have a day for a turn are not at the table when a round begins.
  return { mode, clock, arrival: isBrisk({ clock }) ? ARRIVALS.usual : Math.max(...ARRIVALS.choices) };
}

export function TournamentForm({ organiser }: { organiser: string }): ReactNode {
  const api = useApi();
  const [, navigate] = useLocation();
  const [terms, setTerms] = useState<Terms>({
    title: `${organiser}’s cup`,
    format: 'swiss',
    ...timesOf('duel'),
    capacity: most,
    rated: false,
    bots: false,
    listed: true,
    rounds: 0,
    startsInMinutes: 0,
  });
  const [players, setPlayers] = useState(USUAL_PLAYERS);
  const [creating, setCreating] = useState(false);
  const change = (changes: Partial<Terms>): void => setTerms({ ...terms, ...changes });
  const { title, format, mode, clock, startsInMinutes } = terms;
  const problem = whyNotTitle(title);
  const create = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    setCreating(true);
    const answer = await api.tournaments.create({
      ...terms,
      ...newest(mode),
      rounds: (format === 'swiss' && terms.rounds) || undefined,
      startsInMinutes: startsInMinutes || undefined,
    });
    setCreating(false);
    if (answer.ok) navigate(tournamentPath(answer.tournament), { replace: true });
    else notify(answer.message);
  };
  return (
    <form className={styles.tournamentForm} onSubmit={create}>
      <div className={clsx(styles.fields, 'panel glass')}>
        <label>
          <span className="legend">Title</span>
          <input
            type="text"
            aria-invalid={problem !== undefined}
            value={title}
            onChange={({ target }) => change({ title: target.value })}
          />
          {problem && (
            <small className="problem" role="alert">
              {problem}
            </small>
          )}
        </label>
        <label>
          <span className="legend">How long, if {players} players come?</span>
          <input
            type="range"
            min={least}
            max={most}
            value={players}
            onChange={({ target }) => setPlayers(target.valueAsNumber)}
          />
        </label>
      </div>
      <Choice
        legend="Format"
        options={['swiss', 'knockout', 'roundRobin'] as const}
        value={format}
        onChange={(chosen) => change({ format: chosen })}
      >
        {(option) => {
          const rounds = roundsFor(option, players, terms.rounds || undefined);
          return (
            <>
              <FormatSign format={option} />
              <span>
                <b className="display">{FORMATS[option].title}</b>{' '}
                <small className="muted">{FORMATS[option].meaning}</small>{' '}
                <small className={styles.length}>
                  {counted(rounds, 'round')}, about {describeLength(mode, clock, rounds)}
                </small>
              </span>
            </>
          );
        }}
      </Choice>
      <Choice
        legend="Game"
        options={['duel', 'conquest'] as const}
        value={mode}
        onChange={(chosen) => change(timesOf(chosen))}
      >
        {(option) => (
          <>
            <Diorama {...GAMES[option]} className={styles.gameArt} />
            <span>
              <b className="display">{capitalised(option)}</b>{' '}
              <small className="muted">{GAMES[option].hint}</small>
            </span>
          </>
        )}
      </Choice>
      <details className="panel glass">
        <summary>
          More: {clockName(clock)} a turn, {terms.listed ? 'public' : 'by link'},{' '}
          {terms.rated ? 'rated' : 'unrated'}, {terms.bots ? 'bots welcome' : 'no bots'}
        </summary>
        <div className={styles.fields}>
          <Select
            label="Time for a turn"
            options={gameOf(newest(mode)).clock.choices.filter((choice) => choice > 0)}
            value={clock}
            nameOf={clockName}
            onChange={(chosen) => change(timesOf(mode, chosen))}
          />
          <Select
            label="Time to come to a match"
            options={ARRIVALS.choices}
            value={terms.arrival}
            nameOf={clockName}
            onChange={(arrival) => change({ arrival })}
          />
          <Select
            label="It starts"
            options={STARTS_IN_MINUTES}
            value={startsInMinutes}
            nameOf={(minutes) => (minutes ? `In ${clockName((minutes * MINUTE) / SECOND)}` : 'When you say')}
            onChange={(chosen) => change({ startsInMinutes: chosen })}
          />
          <Select
            label="Most players"
            options={CAPACITIES}
            value={terms.capacity}
            nameOf={String}
            onChange={(capacity) => change({ capacity })}
          />
          {format === 'swiss' && (
            <Select
              label="Rounds"
              options={SWISS_ROUNDS}
              value={terms.rounds}
              nameOf={(rounds) => (rounds ? String(rounds) : 'Enough to find a winner')}
              onChange={(rounds) => change({ rounds })}
            />
          )}
          <Switch
            label="Public"
            hint="Otherwise only the link finds it"
            checked={terms.listed}
            onChange={(listed) => change({ listed })}
          />
          <Switch
            label="Rated"
            hint="Then only accounts can join"
            checked={terms.rated}
            onChange={(rated) => change({ rated, bots: terms.bots && !rated })}
          />
          <Switch
            label="Bots"
            hint="Players’ programs can join, unrated"
            checked={terms.bots}
            onChange={(bots) => change({ bots, rated: terms.rated && !bots })}
          />
        </div>
      </details>
      <button type="submit" className="button main" disabled={creating || problem !== undefined}>
        Create the tournament
      </button>
    </form>
  );
}

interface SelectProps {
  readonly label: string;
  readonly options: readonly number[];
  readonly value: number;
  readonly nameOf: (option: number) => string;
  readonly onChange: (value: number) => void;
}

function Select({ label, options, value, nameOf, onChange }: SelectProps): ReactNode {
  return (
    <label>
      {label}
      <select value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
