import { MAP_SIZES, type MapSize } from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { Icon } from '../art/Icon.tsx';
import { client } from '../connection.ts';
import { Choice } from '../frame/Choice.tsx';
import { TopBar } from '../frame/TopBar.tsx';
import { useNewMatch } from '../match/useNewMatch.ts';
import { prefer, usePreferences } from '../preferences.ts';

const SIZES: Record<MapSize, string> = {
  11: 'Close quarters',
  13: 'The usual map',
  17: 'More land, more lairs',
};

export function NewConquestPage(): ReactNode {
  const { size, listed } = usePreferences();
  const { creating, goTo } = useNewMatch();
  const create = (): void => void goTo(client.createMatch({ mode: 'conquest', options: { size }, listed }));
  return (
    <>
      <TopBar />
      <main className="page narrow">
        <h1>Play a friend</h1>
        <Choice legend="Map" options={MAP_SIZES} value={size} onChange={(chosen) => prefer({ size: chosen })}>
          {(option) => (
            <>
              <span className="display">{`${option} × ${option}`}</span>
              <small className="muted">{SIZES[option]}</small>
            </>
          )}
        </Choice>
        <Choice
          legend="Who can find it"
          options={[true, false]}
          value={listed}
          onChange={(chosen) => prefer({ listed: chosen })}
        >
          {(option) => (
            <>
              <Icon name={option ? 'eye' : 'lock'} />
              <span className="display">{option ? 'Public' : 'By link only'}</span>
              <small className="muted">
                {option
                  ? 'On the home page, for anyone to join or watch'
                  : 'Only those you give the link or code'}
              </small>
            </>
          )}
        </Choice>
        <button type="button" className="button main" disabled={creating} onClick={create}>
          Create the match
        </button>
      </main>
    </>
  );
}
