import type { ReactNode } from 'react';
import { useGuest } from '../../api/queries.ts';
import { setUp } from '../../settings/matchSetup.ts';
import { Switch } from '../Choice.tsx';
import { useRated } from './useRated.ts';

export function RatedSwitch(): ReactNode {
  const account = useGuest().data?.account;
  return (
    <Switch
      label="Rated"
      hint={account ? 'Moves ratings' : 'Needs an account'}
      checked={useRated()}
      disabled={!account}
      onChange={(rated) => setUp({ rated })}
    />
  );
}
