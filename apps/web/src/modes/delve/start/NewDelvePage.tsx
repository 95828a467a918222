import { gameOf, type HeroPick } from '@lairlands/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useApi } from '../../../api/ApiProvider.tsx';
import { useDelveRecord } from '../../../api/queries.ts';
import { setUp, useMatchSetup } from '../../../settings/matchSetup.ts';
import { newest } from '../../../settings/newest.ts';
import { Switch } from '../../../ui/Choice.tsx';
import { Scene } from '../../../ui/Scene.tsx';
import { TopBar } from '../../../ui/TopBar.tsx';
import { useNewMatch } from '../../../ui/useNewMatch.ts';
import { FightTabs } from '../../shared/FightTabs.tsx';
import { NameField } from '../../shared/heroes/NameField.tsx';
import { PickPage } from '../../shared/heroes/PickPage.tsx';
import { DELVE_FACTS } from '../facts.ts';
import { beginDelve } from './beginDelve.ts';
import { DelveHeroes } from './DelveHeroes.tsx';
import { DepthChoice } from './DepthChoice.tsx';
import styles from './NewDelvePage.module.css';
import { OpenRuns } from './OpenRuns.tsx';

const NEWEST = newest('delve');
const { rules } = gameOf(NEWEST);

export function NewDelvePage(): ReactNode {
  const { depth, privateDelve } = useMatchSetup();
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const bests = useDelveRecord().data?.bests;
  const after = useSearchParams()[0].get('after') ?? undefined;
  const begin = (pick: HeroPick): void =>
    void goTo(beginDelve(api, { ...NEWEST, options: { depth }, listed: !privateDelve, after }, pick));
  const footer = (
    <>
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
      <FightTabs />
      <PickPage
        title="The Delve"
        lead={
          <p>{rules.floors.length} floors, one life. Roll the dice first, then choose what each one does.</p>
        }
        footer={footer}
        className={styles.newDelve}
      >
        <OpenRuns />
        <DepthChoice
          rules={rules}
          depth={depth}
          newcomer={bests?.length === 0}
          onChange={(chosen) => setUp({ depth: chosen })}
        />
        <DelveHeroes
          rules={rules}
          bests={bests?.filter((best) => best.depth === depth)}
          busy={creating}
          onPick={begin}
        />
      </PickPage>
    </Scene>
  );
}
