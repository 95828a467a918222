import type { HeroPick } from '@lairlands/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import { FightTabs } from '../shared/FightTabs.tsx';
import { beginHunt } from './beginHunt.ts';
import { HUNT_FACTS } from './facts.ts';
import { HuntPick } from './HuntPick.tsx';

export function NewHuntPage(): ReactNode {
  const { classic, privateHunt } = useMatchSetup();
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const after = useSearchParams()[0].get('after') ?? undefined;
  const begin = (pick: HeroPick): void =>
    void goTo(beginHunt(api, { ...newest('hunt'), options: { classic }, listed: !privateHunt, after }, pick));
  return (
    <Scene place={HUNT_FACTS.place}>
      <TopBar />
      <FightTabs />
      <HuntPick rules={newest('hunt').rules} classic={classic} busy={creating} onPick={begin}>
        <Switch
          label="Classic"
          hint="Monsters have no skills"
          checked={classic}
          onChange={(on) => setUp({ classic: on })}
        />
        <Switch
          label="Private"
          hint="Only your link lets others watch"
          checked={privateHunt}
          onChange={(on) => setUp({ privateHunt: on })}
        />
      </HuntPick>
    </Scene>
  );
}
