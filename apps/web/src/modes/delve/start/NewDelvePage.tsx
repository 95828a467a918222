import { gameOf, type HeroPick } from '@lairlands/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useApi } from '../../../api/ApiProvider.tsx';
import { setUp, useMatchSetup } from '../../../settings/matchSetup.ts';
import { newest } from '../../../settings/newest.ts';
import { Choice, Switch } from '../../../ui/Choice.tsx';
import { Scene } from '../../../ui/Scene.tsx';
import { TopBar } from '../../../ui/TopBar.tsx';
import { useNewMatch } from '../../../ui/useNewMatch.ts';
import { NameField } from '../../shared/heroes/NameField.tsx';
import { PickPage } from '../../shared/heroes/PickPage.tsx';
import { DELVE_FACTS } from '../facts.ts';
import { beginDelve } from './beginDelve.ts';
import { DelveHeroes } from './DelveHeroes.tsx';

const NEWEST = newest('delve');
const { rules } = gameOf(NEWEST);

export function NewDelvePage(): ReactNode {
  const { depth, privateDelve } = useMatchSetup();
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const after = useSearchParams()[0].get('after') ?? undefined;
  const begin = (pick: HeroPick): void =>
    void goTo(beginDelve(api, { ...NEWEST, options: { depth }, listed: !privateDelve, after }, pick));
  const footer = (
    <>
      <Choice
        legend="Depth"
        options={rules.depths.map((_, index) => index + 1)}
        value={depth}
        onChange={(chosen) => setUp({ depth: chosen })}
      >
        {(option) => rules.depths[option - 1]?.title}
      </Choice>
      <NameField />
      <Switch
        label="Private"
        hint="Only your link lets others watch"
        checked={privateDelve}
        onChange={(on) => setUp({ privateDelve: on })}
      />
    </>
  );
  return (
    <Scene place={DELVE_FACTS.place}>
      <TopBar />
      <PickPage
        title="Choose your hero"
        lead={<p>Roll the dice first, then choose what each one does.</p>}
        footer={footer}
      >
        <DelveHeroes rules={rules} busy={creating} onPick={begin} />
      </PickPage>
    </Scene>
  );
}
