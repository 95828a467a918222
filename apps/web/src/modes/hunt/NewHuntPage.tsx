import type { HeroPick } from '@lairlands/core';
import { gameOf } from '@lairlands/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { newest } from '../../settings/newest.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import { HeroCards } from '../shared/heroes/HeroCards.tsx';
import { NameField } from '../shared/heroes/NameField.tsx';
import { PickPage } from '../shared/heroes/PickPage.tsx';
import { HeroChances } from '../shared/odds/HeroChances.tsx';
import { beginHunt } from './beginHunt.ts';

export function NewHuntPage(): ReactNode {
  const { classic, privateHunt } = useMatchSetup();
  const { heroes, monsters } = gameOf(newest('hunt')).rules;
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const after = useSearchParams()[0].get('after') ?? undefined;
  const begin = (pick: HeroPick): void =>
    void goTo(beginHunt(api, { ...newest('hunt'), options: { classic }, listed: !privateHunt, after }, pick));
  const settings = (
    <>
      <NameField />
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
    </>
  );
  return (
    <Scene place="ogre">
      <TopBar />
      <PickPage
        title="Choose your hero"
        lead={<p>The dice choose your monster. A faster hero gets more turns each round.</p>}
        footer={settings}
      >
        <HeroCards heroes={heroes} busy={creating} onPick={begin}>
          {(hero) => <HeroChances monsters={monsters} hero={hero} classic={classic} />}
        </HeroCards>
      </PickPage>
    </Scene>
  );
}
